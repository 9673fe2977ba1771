//! The context that is passed around while game data is compiled: the validator, the ids, and the entries and rules
//! that have been compiled so far.

use alloc::{collections::BTreeSet, format, string::String, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Calendar, Cost, DocPath, Index, Renames, ResourceKind, Validator},
    text::Term,
    values::{Amount, Digest, Name, Percent, Span, Ticks},
};

use crate::{
    content::pace::Slowdown,
    ids::{Ids, kind},
    rules::{
        clause::Clause,
        condition::{Condition, ConditionContext, ConditionDef, WatchedInputs},
        entry::Entry,
        rule::Rule,
        stat::PurchaseKind,
        tag_index::TagIndexes,
        tags::{HolderKind, TagTable, TagTables},
    },
};

/// The state of one compilation of game data.
///
/// After reporting a problem, compilation substitutes a harmless value and continues, so that one run finds every
/// problem.
pub(crate) struct Compiler {
    pub(crate) validator: Validator,
    pub(crate) calendar: Calendar,
    pub(crate) ids: Ids,
    pub(crate) renames: Renames,
    /// What has been compiled so far, for the glossary.
    pub(crate) terms: Vec<Term>,
    /// The pace that the data is being compiled for, and its slowdown.
    pub(crate) pace: Option<Index<kind::Pace>>,
    pub(crate) slowdown: Slowdown,
    pub(crate) tag_tables: TagTables,
    /// The kind of holder that can have each status, by status index.
    pub(crate) status_holder_kinds: Vec<HolderKind>,
    /// Whether each status is `bedless`, by status index.
    pub(crate) bedless_statuses: Vec<bool>,
    pub(crate) resource_kinds: Vec<ResourceKind>,
    pub(crate) tag_indexes: TagIndexes,
    /// The keys of the rules compiled so far, for detecting duplicate ids.
    pub(crate) rule_keys: BTreeSet<Digest>,
    pub(crate) watched: WatchedInputs,
    pub(crate) entries: Vec<Entry>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) clauses: Vec<Clause>,
    /// The id and index of each upgrade that belongs to a kind of room. Two kinds may use the same id.
    pub(crate) room_upgrades: Vec<(Name, Index<kind::Upgrade>)>,
    /// A buffer that `concat` reuses.
    text: String,
}

impl Compiler {
    /// The upper limit on health, Attack, damage and every other number in combat.
    pub(crate) const MAX_POINTS: Amount = Amount::whole(1_000_000);

    pub(crate) fn new(validator: Validator, calendar: Calendar, ids: Ids, renames: Renames) -> Self {
        Self {
            validator,
            calendar,
            ids,
            renames,
            pace: None,
            slowdown: Slowdown::NONE,
            tag_tables: TagTables {
                rooms: TagTable::new(HolderKind::Room),
                inhabitants: TagTable::new(HolderKind::Inhabitant),
            },
            status_holder_kinds: Vec::new(),
            bedless_statuses: Vec::new(),
            resource_kinds: Vec::new(),
            tag_indexes: TagIndexes::default(),
            rule_keys: BTreeSet::new(),
            terms: Vec::new(),
            watched: WatchedInputs::default(),
            entries: Vec::new(),
            rules: Vec::new(),
            clauses: Vec::new(),
            room_upgrades: Vec::new(),
            text: String::new(),
        }
    }

    /// Joins the parts of an id or an origin into one shared string.
    pub(crate) fn concat(&mut self, parts: &[&str]) -> Arc<str> {
        self.text.clear();
        self.text.extend(parts.iter().copied());
        self.text.as_str().into()
    }

    /// Calls `each` on every definition of the top-level list `key`, and collects the results. `entries` pairs each
    /// definition with its index in the document, which locates any problem.
    pub(crate) fn section<D, T>(
        &mut self,
        key: &str,
        entries: &[(usize, &D)],
        mut each: impl FnMut(&D, DocPath<'_>, &mut Self) -> T,
    ) -> Vec<T> {
        entries.iter().map(|&(index, def)| each(def, DocPath::Top.field(key).item(index), self)).collect()
    }

    /// Makes an entry's id and tags known to conditions.
    pub(crate) fn declare_tags(&mut self, holder_kind: HolderKind, tag_names: &[Name], at: DocPath<'_>) {
        for (index, &tag) in tag_names.iter().enumerate() {
            self.tag_tables.of_mut(holder_kind).declare(
                tag,
                at.field(if index == 0 { "id" } else { "tags" }),
                &mut self.validator,
            );
        }
    }

    /// Returns every id and tag that a rule's `for` can name for this kind of purchase.
    pub(crate) fn purchase_tags(&self, purchase: PurchaseKind) -> Vec<Name> {
        match purchase {
            PurchaseKind::Rooms => self.tag_indexes.rooms.all(),
            PurchaseKind::Recruits => self.tag_indexes.species.all(),
            PurchaseKind::Projects => self.tag_indexes.projects.all(),
        }
    }

    /// Returns the species that have this id or tag, and reports a problem if there are none.
    pub(crate) fn species(&mut self, tag: Name, at: DocPath<'_>) -> Vec<Index<kind::Species>> {
        self.tag_indexes.species.lookup(tag, at, &mut self.validator)
    }

    /// Returns `tag`, after reporting it if no room can have it.
    pub(crate) fn room_tag(&mut self, tag: Name, at: DocPath<'_>) -> Name {
        if !self.tag_tables.rooms.contains(&tag) {
            self.validator.unknown(at, "id or tag of a room", tag, self.tag_tables.rooms.names());
        }
        tag
    }

    /// Resolves the id of a status, and returns the kind of holder that can have the status along with its index.
    pub(crate) fn status(&mut self, id: Name, at: DocPath<'_>) -> Option<(HolderKind, Index<kind::Status>)> {
        self.ids
            .statuses
            .resolve(id, at, &mut self.validator)
            .map(|status| (self.status_holder_kinds[status.as_usize()], status))
    }

    /// Resolves the id of a status, and reports it if inhabitants can't have that status.
    pub(crate) fn inhabitant_status(&mut self, id: Name, at: DocPath<'_>) -> Option<Index<kind::Status>> {
        let (holder_kind, status) = self.status(id, at)?;
        if holder_kind != HolderKind::Inhabitant {
            self.validator.report(at, format!("`{id}` is a status of {holder_kind}"));
        }
        Some(status)
    }

    /// Compiles a `reservedFor` field into the condition that an inhabitant must meet to use the reserved slots.
    pub(crate) fn reservation(&mut self, tag_names: Option<&AnyOf<Name>>, at: DocPath<'_>) -> Option<Condition> {
        tag_names.map(|tag_names| ConditionContext::for_subject(HolderKind::Inhabitant).compile_is(tag_names, at, self))
    }

    /// Returns a combat number, after reporting it if it is outside 0 to [`Self::MAX_POINTS`].
    pub(crate) fn points(&mut self, points: Amount, at: DocPath<'_>) -> Amount {
        self.validator.within(points, Amount::ZERO..=Self::MAX_POINTS, "this", at);
        points
    }

    pub(crate) fn cost(&mut self, amounts: &Amounts, at: DocPath<'_>) -> Cost {
        Cost::compile(amounts, &self.ids.resources, at, &mut self.validator)
    }

    /// Checks a length of time and converts it to ticks.
    pub(crate) fn length(&mut self, span: Span, at: DocPath<'_>) -> Ticks {
        self.calendar.compile_span(span, at, &mut self.validator)
    }

    /// Returns `share`, after reporting it if it is outside 0% to 100%. The message calls the value `what`.
    pub(crate) fn share(&mut self, share: Percent, what: &str, at: DocPath<'_>) -> Percent {
        self.validator.within(share, Percent::ZERO..=Percent::FULL, what, at);
        share
    }

    /// Compiles a condition whose subject is the dungeon. An absent condition always holds.
    pub(crate) fn requirement(&mut self, def: Option<&ConditionDef>, at: DocPath<'_>) -> Condition {
        ConditionContext::for_subject(HolderKind::Dungeon).compile_optional(def, at, self)
    }
}
