//! The values that `--set PATH=A,B,C` or `--set PATH=A..B` sweeps over.

use blunderdark_files::DataSource;

use crate::{Error, plan::Axis, ranges};

/// The limit on a sweep, since each version holds a whole copy of the content in memory.
const MAX_VERSIONS: usize = 400;

/// One version of the data in a sweep.
pub struct Cell {
    pub label: String,
    /// For each axis, the index of its value, if it is set.
    pub indices: Vec<Option<usize>>,
    pub source: DataSource,
}

/// The versions of a sweep. Two axes make a full grid. With any other number of axes, one is varied at a time and the
/// others are left unset.
pub fn cells(fixed: &DataSource, axes: &[Axis]) -> Result<Vec<Cell>, Error> {
    let indices = |axis: usize| 0..axes[axis].values.len();
    let alone = |axis, index| (0..axes.len()).map(|other| (other == axis).then_some(index)).collect();
    let all: Vec<Vec<_>> = match axes.len() {
        2 => indices(0).flat_map(|a| indices(1).map(move |b| vec![Some(a), Some(b)])).take(MAX_VERSIONS + 1).collect(),
        count => (0..count).flat_map(|axis| indices(axis).map(move |index| alone(axis, index))).collect(),
    };
    if all.len() > MAX_VERSIONS {
        return Err(Error::TooManyVersions { limit: MAX_VERSIONS });
    }
    let cell = |indices: Vec<_>| {
        let set = |(axis, &index): (&Axis, &Option<usize>)| Some(format!("{}={}", axis.path, axis.values[index?]));
        let sets = Vec::from_iter(axes.iter().zip(&indices).filter_map(set));
        let source = fixed.with_sets(sets.clone());
        Cell { label: sets.join(" "), indices, source }
    };
    Ok(all.into_iter().map(cell).collect())
}

/// Separates the `set`s that have a list or a range of values from the fixed ones. A comma in brackets or quotes does not make a
/// list.
pub fn split(data: &DataSource, warn: &mut dyn FnMut(&str)) -> Result<(DataSource, Vec<Axis>), Error> {
    let (mut fixed, mut axes) = (DataSource { sets: Vec::new(), ..data.clone() }, Vec::<Axis>::new());
    for set in &data.sets {
        let Some((path, list)) = set
            .split_once('=')
            .filter(|(_, it)| (it.contains(',') || ranges::is_range(it)) && !it.contains(['[', '{', '"', '\'']))
        else {
            fixed.sets.push(set.clone());
            continue;
        };
        let written = Vec::from_iter(list.split(','));
        let mut axis = Axis { path: path.trim().into(), values: Vec::new() };
        for item in written.iter().map(|it| it.trim()) {
            let values =
                if ranges::is_range(item) { ranges::expand(item, MAX_VERSIONS) } else { Ok(vec![item.into()]) };
            axis.values.extend(values.map_err(|problem| Error::BadRange { path: axis.path.clone(), problem })?);
        }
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
                if let ([left, right], 2) = (&written[..], all.len())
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
    // The last end of a range stands for the whole of it.
    let left = left.rsplit("..").next().unwrap_or(left);
    let group = right.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
    let is_a_leap = |(left, right): (u64, u64)| left > 0 && right > left.saturating_mul(10);
    group.len() == 3 && (group.starts_with('0') || whole(left).zip(whole(group)).is_some_and(is_a_leap))
}
