//! The values that `--set PATH=A,B,C` sweeps over.

use super::plan::Axis;
use crate::{
    data::DataOptions,
    terminal::{Failure, Terminal},
};

/// Takes out each `--set` that has a list of values. Commas in brackets or quotes are part of one value.
pub fn split(data: &DataOptions, terminal: &mut Terminal) -> Result<(DataOptions, Vec<Axis>), Failure> {
    let (mut fixed, mut axes) = (DataOptions { set: Vec::new(), ..data.clone() }, Vec::<Axis>::new());
    for set in &data.set {
        let Some((path, list)) =
            set.split_once('=').filter(|(_, it)| it.contains(',') && !it.contains(['[', '{', '"', '\'']))
        else {
            fixed.set.push(set.clone());
            continue;
        };
        let written = Vec::from_iter(list.split(','));
        let axis = Axis { path: path.trim().into(), values: written.iter().map(|it| it.trim().into()).collect() };
        let thousands = written.windows(2).find(|pair| is_likely_one_number(pair[0], pair[1]));
        let fault = match (thousands, &axis.values) {
            (Some([left, right]), _) => {
                let left = left.trim();
                format!(
                    "for one number write {left}{right}, not {left},{right}; for two put a space after the comma, \
                     and the whole in quotes"
                )
            }
            (_, all) if (1..all.len()).any(|place| all[..place].contains(&all[place])) => {
                "a value is given twice".into()
            }
            _ if axes.iter().any(|other| other.path == axis.path) => "this number is already swept".into(),
            (_, all) => {
                // A decimal comma, or `300,600`.
                if let [left, right] = written[..]
                    && whole(left).is_some()
                    && right.starts_with(|it: char| it.is_ascii_digit())
                {
                    terminal.remark(format_args!("note: --set {set} sweeps two values, {} and {}", all[0], all[1]));
                }
                axes.push(axis);
                continue;
            }
        };
        return Err(Failure::Usage(format!("--set {set}: commas part the values of a sweep; {fault}")));
    }
    Ok((fixed, axes))
}

/// The size of a whole number that has no unit.
fn whole(text: &str) -> Option<u64> {
    text.trim().trim_start_matches(['+', '-']).parse().ok()
}

/// Whether a comma between these may well separate thousands: three digits follow it, and they begin with 0 or would be
/// a step of more than ten times. So `1,500` and `250,000` are refused, and `50,100` and `0,100` are sweeps.
fn is_likely_one_number(left: &str, right: &str) -> bool {
    let group = right.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
    let is_a_leap = |(left, right): (u64, u64)| left > 0 && right > left.saturating_mul(10);
    group.len() == 3 && (group.starts_with('0') || whole(left).zip(whole(group)).is_some_and(is_a_leap))
}
