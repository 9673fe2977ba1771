//! The values that `--set PATH=A,B,C` sweeps over.

use blunderdark_files::DataSource;

use crate::{Error, plan::Axis};

/// Separates the `set`s that have a list of values from the fixed ones. A comma in brackets or quotes does not make a
/// list.
pub fn split(data: &DataSource, warn: &mut dyn FnMut(&str)) -> Result<(DataSource, Vec<Axis>), Error> {
    let (mut fixed, mut axes) = (DataSource { sets: Vec::new(), ..data.clone() }, Vec::<Axis>::new());
    for set in &data.sets {
        let Some((path, list)) =
            set.split_once('=').filter(|(_, it)| it.contains(',') && !it.contains(['[', '{', '"', '\'']))
        else {
            fixed.sets.push(set.clone());
            continue;
        };
        let written = Vec::from_iter(list.split(','));
        let axis = Axis { path: path.trim().into(), values: written.iter().map(|it| it.trim().into()).collect() };
        let thousands = written.windows(2).find(|pair| is_likely_one_number(pair[0], pair[1]));
        let problem = match (thousands, &axis.values) {
            (Some([left, right]), _) => {
                let left = left.trim();
                format!(
                    "for one number write {left}{right}, not {left},{right}; for two put a space after the comma, \
                     and the whole in quotes"
                )
            }
            (_, all) if (1..all.len()).any(|index| all[..index].contains(&all[index])) => {
                "a value is given twice".into()
            }
            _ if axes.iter().any(|other| other.path == axis.path) => "this number is already swept".into(),
            (_, all) => {
                // `1,5` may be a decimal comma and `300,600` one number, so say how it was read.
                if let [left, right] = written[..]
                    && whole(left).is_some()
                    && right.starts_with(|it: char| it.is_ascii_digit())
                {
                    warn(&format!("note: --set {set} sweeps two values, {} and {}", all[0], all[1]));
                }
                axes.push(axis);
                continue;
            }
        };
        return Err(Error::BadSweep { set: set.clone(), problem });
    }
    Ok((fixed, axes))
}

/// The absolute value of an integer that has no unit.
fn whole(text: &str) -> Option<u64> {
    text.trim().trim_start_matches(['+', '-']).parse().ok()
}

/// Whether the comma between two values is probably a thousands separator: three digits follow it, and they begin with
/// 0 or are over ten times the value before. So `1,500` and `250,000` are refused, and `50,100` and `0,100` are sweeps.
fn is_likely_one_number(left: &str, right: &str) -> bool {
    let group = right.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
    let is_a_leap = |(left, right): (u64, u64)| left > 0 && right > left.saturating_mul(10);
    group.len() == 3 && (group.starts_with('0') || whole(left).zip(whole(group)).is_some_and(is_a_leap))
}
