//! What every entry needs while it is compiled.

use alloc::{collections::BTreeSet, format, string::String, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, AnyOf, Calendar, Cost, DocPath, Index, Renames, ResourceKind, Validator},
    values::{Amount, Digest, Name, Percent, Span, Ticks},
};

use super::{Ids, room::Upgrade};
use crate::{
    content::{species::Species, status::Status, words::Glossary},
    rules::{
        aspect::Aspect,
        clause::Clause,
        condition::{Condition, ConditionDef, Site, Watched},
        effect::Effect,
        rule::Rule,
        stat::Goods,
        tags::{Bearer, Lexicon, Lexicons},
    },
};

/// Compiling goes on past a problem, with something harmless in its place, so that one run finds them all.
pub(crate) struct Compiler {
    pub(crate) validator: Validator,
    pub(crate) calendar: Calendar,
    pub(crate) ids: Ids,
    pub(crate) renames: Renames,
    pub(crate) lexicons: Lexicons,
    pub(crate) status_bearers: Vec<Bearer>,
    pub(crate) resource_kinds: Vec<ResourceKind>,
    pub(crate) words: Glossary,
    pub(crate) rule_keys: BTreeSet<Digest>,
    pub(crate) watched: Watched,
    pub(crate) aspects: Vec<Aspect>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) clauses: Vec<Clause>,
    pub(crate) upgrades: Vec<Upgrade>,
    /// Working space.
    text: String,
}

impl Compiler {
    /// No number in a fight is larger.
    pub(crate) const MOST_POINTS: Amount = Amount::whole(1_000_000);

    pub(crate) fn new(validator: Validator, calendar: Calendar, ids: Ids, renames: Renames) -> Self {
        Self {
            validator,
            calendar,
            ids,
            renames,
            lexicons: Lexicons { rooms: Lexicon::new(Bearer::Room), inhabitants: Lexicon::new(Bearer::Inhabitant) },
            status_bearers: Vec::new(),
            resource_kinds: Vec::new(),
            words: Glossary::default(),
            rule_keys: BTreeSet::new(),
            watched: Watched::default(),
            aspects: Vec::new(),
            rules: Vec::new(),
            clauses: Vec::new(),
            upgrades: Vec::new(),
            text: String::new(),
        }
    }

    /// The parts of an id or an origin, end to end.
    pub(crate) fn joined(&mut self, parts: &[&str]) -> Arc<str> {
        self.text.clear();
        self.text.extend(parts.iter().copied());
        self.text.as_str().into()
    }

    /// Runs `each` on the entries of a top-level list, which come in order of id with their places in that list.
    pub(crate) fn section<D, T>(
        &mut self,
        key: &str,
        entries: &[(usize, &D)],
        mut each: impl FnMut(&D, DocPath<'_>, &mut Self) -> T,
    ) -> Vec<T> {
        entries.iter().map(|&(place, def)| each(def, DocPath::Top.field(key).item(place), self)).collect()
    }

    /// Makes an entry's id and tags known to conditions.
    pub(crate) fn learn(&mut self, bearer: Bearer, words: &[Name], at: DocPath<'_>) {
        for (place, &word) in words.iter().enumerate() {
            self.lexicons.of_mut(bearer).learn(
                word,
                at.field(if place == 0 { "id" } else { "tags" }),
                &mut self.validator,
            );
        }
    }

    pub(crate) fn words_for(&self, goods: Goods) -> Vec<Name> {
        match goods {
            Goods::Rooms => self.words.rooms.all(),
            Goods::Recruits => self.words.species.all(),
            Goods::Projects => self.words.projects.all(),
        }
    }

    /// The species with this id or tag.
    pub(crate) fn species(&mut self, word: Name, at: DocPath<'_>) -> Vec<Index<Species>> {
        self.words.species.having(word, at, &mut self.validator)
    }

    /// A word that a room, an upgrade or a feature has.
    pub(crate) fn room_word(&mut self, word: Name, at: DocPath<'_>) -> Name {
        if !self.lexicons.rooms.knows(&word) {
            self.validator.unknown(at, "id or tag of a room", word, self.lexicons.rooms.known());
        }
        word
    }

    pub(crate) fn status(&mut self, id: Name, at: DocPath<'_>) -> Option<(Bearer, Index<Status>)> {
        self.ids
            .statuses
            .resolve(id, at, &mut self.validator)
            .map(|status| (self.status_bearers[status.as_usize()], status))
    }

    pub(crate) fn inhabitant_status(&mut self, id: Name, at: DocPath<'_>) -> Option<Index<Status>> {
        let (bearer, status) = self.status(id, at)?;
        if bearer != Bearer::Inhabitant {
            self.validator.report(at, format!("`{id}` is a status of {bearer}"));
        }
        Some(status)
    }

    /// Who alone can use some slots.
    pub(crate) fn reservation(&mut self, words: Option<&AnyOf<Name>>, at: DocPath<'_>) -> Option<Condition> {
        words.map(|words| Site::asked_of(Bearer::Inhabitant).is(words, at, self))
    }

    /// Whether the player is not to be told of an effect.
    pub(crate) fn is_unseen(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Event(_) | Effect::Invade(_) => true,
            Effect::Gain(cost) | Effect::Lose(cost) | Effect::Plunder(cost) => {
                cost.iter().all(|(it, _)| self.resource_kinds.get(it.as_usize()) == Some(&ResourceKind::Tally))
            }
            _ => false,
        }
    }

    /// A number in a fight.
    pub(crate) fn points(&mut self, points: Amount, at: DocPath<'_>) -> Amount {
        self.validator.within(points, Amount::ZERO..=Self::MOST_POINTS, "this", at);
        points
    }

    pub(crate) fn cost(&mut self, amounts: &Amounts, at: DocPath<'_>) -> Cost {
        Cost::compile(amounts, &self.ids.resources, at, &mut self.validator)
    }

    pub(crate) fn length(&mut self, span: Span, at: DocPath<'_>) -> Ticks {
        self.calendar.length(span, at, &mut self.validator)
    }

    /// A percentage from 0% to 100%.
    pub(crate) fn share(&mut self, share: Percent, what: &str, at: DocPath<'_>) -> Percent {
        self.validator.within(share, Percent::ZERO..=Percent::FULL, what, at);
        share
    }

    /// A condition that is asked of the dungeon.
    pub(crate) fn requirement(&mut self, def: Option<&ConditionDef>, at: DocPath<'_>) -> Condition {
        Site::asked_of(Bearer::Dungeon).optional(def, at, self)
    }
}
