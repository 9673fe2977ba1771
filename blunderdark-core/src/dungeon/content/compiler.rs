//! What every entry needs while it is compiled.

use alloc::{collections::BTreeSet, sync::Arc, vec::Vec};

use super::{Ids, room::Upgrade};
use crate::{
    dungeon::rules::{
        aspect::Aspect,
        condition::{Condition, ConditionDef, Site, Watched},
        rule::Rule,
        stat::Goods,
        tags::{Bearer, Lexicon, Lexicons},
    },
    kernel::{
        amount::Percent,
        audit::{At, Audit},
        calendar::Calendar,
        cost::{Amounts, Cost},
        name::Name,
        time::{Span, Ticks},
    },
};

/// Compiling goes on past a problem, with something harmless in its place, so that one run finds them all.
pub(crate) struct Compiler {
    pub(crate) audit: Audit,
    pub(crate) calendar: Calendar,
    pub(crate) ids: Ids,
    pub(crate) lexicons: Lexicons,
    pub(crate) status_bearers: Vec<Bearer>,
    /// The id and tags of each entry, by index.
    pub(crate) room_words: Vec<Vec<Name>>,
    pub(crate) species_words: Vec<Vec<Name>>,
    pub(crate) project_words: Vec<Vec<Name>>,
    pub(crate) rule_ids: BTreeSet<Arc<str>>,
    pub(crate) watched: Watched,
    pub(crate) aspects: Vec<Aspect>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) upgrades: Vec<Upgrade>,
}

impl Compiler {
    pub(crate) fn new(audit: Audit, calendar: Calendar, ids: Ids) -> Self {
        Self {
            audit,
            calendar,
            ids,
            lexicons: Lexicons { rooms: Lexicon::new(Bearer::Room), inhabitants: Lexicon::new(Bearer::Inhabitant) },
            status_bearers: Vec::new(),
            room_words: Vec::new(),
            species_words: Vec::new(),
            project_words: Vec::new(),
            rule_ids: BTreeSet::new(),
            watched: Watched::default(),
            aspects: Vec::new(),
            rules: Vec::new(),
            upgrades: Vec::new(),
        }
    }

    /// Runs `each` on the entries of a top-level list, which come in order of id with their places in that list.
    pub(crate) fn section<D, T>(
        &mut self,
        key: &str,
        entries: &[(usize, &D)],
        mut each: impl FnMut(&D, At<'_>, &mut Self) -> T,
    ) -> Vec<T> {
        entries.iter().map(|&(place, def)| each(def, At::Top.field(key).item(place), self)).collect()
    }

    /// Makes an entry's id and tags known to conditions.
    pub(crate) fn learn(&mut self, bearer: Bearer, id: Name, tags: &BTreeSet<Name>, at: At<'_>) {
        self.lexicons.of_mut(bearer).learn(id, at.field("id"), &mut self.audit);
        for &tag in tags {
            self.lexicons.of_mut(bearer).learn(tag, at.field("tags"), &mut self.audit);
        }
    }

    pub(crate) fn words_for(&self, goods: Goods) -> Vec<Name> {
        match goods {
            Goods::Rooms => self.room_words.concat(),
            Goods::Recruits => self.species_words.concat(),
            Goods::Projects => self.project_words.concat(),
        }
    }

    pub(crate) fn cost(&mut self, amounts: &Amounts, at: At<'_>) -> Cost {
        Cost::compile(amounts, &self.ids.resources, at, &mut self.audit)
    }

    pub(crate) fn length(&mut self, span: Span, at: At<'_>) -> Ticks {
        self.calendar.length(span, at, &mut self.audit)
    }

    /// A percentage from 0% to 100%.
    pub(crate) fn share(&mut self, share: Percent, what: &str, at: At<'_>) -> Percent {
        self.audit.within(share, Percent::ZERO..=Percent::FULL, what, at);
        share
    }

    /// A condition that is asked of the dungeon.
    pub(crate) fn requirement(&mut self, def: Option<&ConditionDef>, at: At<'_>) -> Condition {
        Site::asked_of(Bearer::Dungeon).optional(def, at, self)
    }
}

/// An entry's id followed by its tags.
pub(crate) fn words(id: Name, tags: &BTreeSet<Name>) -> Vec<Name> {
    core::iter::once(id).chain(tags.iter().copied()).collect()
}
