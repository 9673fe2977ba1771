//! Ids that have changed, so that saves which use the old ones still open.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
};

use super::{
    audit::{At, Audit},
    name::Name,
    table::MOST_ENTRIES,
};

/// From old id to present id. An id that still names something of the kind that is looked for is never renamed.
#[derive(Debug, Default)]
pub(crate) struct Renames(BTreeMap<Name, Name>);

impl Renames {
    pub(crate) fn compile(
        def: &BTreeMap<Name, Name>,
        ids: impl Fn() -> BTreeSet<Name>,
        at: At<'_>,
        audit: &mut Audit,
    ) -> Self {
        let is_wanted = audit.within(def.len(), 0..=MOST_ENTRIES, "the number of renames", at) && !def.is_empty();
        let ids = if is_wanted { ids() } else { return Self::default() };
        for (old, &new) in def.iter().filter(|(_, new)| !ids.contains(new)) {
            audit.unknown(at.field(old.as_str()), "id", new, ids.iter().copied());
        }
        Self(def.clone())
    }

    pub(crate) fn find<T>(&self, id: Name, find: impl Fn(Name) -> Option<T>) -> Option<T> {
        find(id).or_else(|| find(*self.0.get(&id)?))
    }

    /// The same for `kind:owner` or `kind:owner/part`, where either may have been renamed.
    pub(crate) fn find_path<T>(&self, path: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (head, part) = path.split_once('/').map_or((path, None), |(head, part)| (head, Some(part)));
        let with_part = |head: &str| match part {
            None => find(head),
            Some(part) => self.find(part.parse().ok()?, |part| find(&format!("{head}/{part}"))),
        };
        let renamed = || -> Option<String> {
            let (kind, owner) = head.split_once(':')?;
            Some(format!("{kind}:{}", self.0.get(&owner.parse().ok()?)?))
        };
        find(path).or_else(|| with_part(head)).or_else(|| with_part(&renamed()?))
    }
}
