//! The glossary of the dungeon's content, and the means by which messages refer to that content.

use alloc::{collections::BTreeMap, string::ToString, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, ResourceDef},
    text::{Glossary, Message, Names, Term, Value},
    values::Name,
};

use crate::{
    content::{Content, Definition, research::Milestone},
    rules::{compiler::Compiler, entry::Entry, tags},
};

/// The kinds of content after which things are named. The job of a project has the id of that project.
const KINDS_OF_THING: [&str; 6] = ["room", "inhabitant", "invader", "trap", "thing", "project"];
/// The kinds of content that messages count.
const COUNTABLE_KINDS: [&str; 4] = ["room", "inhabitant", "invader", "trap"];

/// Makes the term of a definition that has the fields `id`, `name`, `description` and `meta`.
macro_rules! term_of {
    ($kind:literal, $def:expr) => {
        term_of!($kind, $def, [])
    };
    ($kind:literal, $def:expr, $tags:expr) => {
        blunderdark_kernel::text::Term::new($kind, $def.id, $def.name.as_deref()).with(
            $def.description.as_deref(),
            &alloc::vec::Vec::from_iter($tags.iter().copied()),
            $def.meta.as_ref(),
        )
    };
}
pub(super) use term_of;

impl Compiler {
    /// Checks the name of a piece of content and lists it in the glossary. Returns it as a part of a message.
    pub(super) fn list(&mut self, term: Term, at: DocPath<'_>) -> Value {
        let label = term.label();
        self.validator.line(Some(&term.name), at.field("name"));
        self.validator.line(label.form("plural"), at.field("plural"));
        self.terms.push(term);
        label
    }
}

impl Content {
    /// Makes the glossary from the `terms` that were compiled, the kernel's sections and the game's own words.
    pub(super) fn list_terms(&mut self, def: &Definition, mut terms: Vec<Term>) {
        let id = |word: &str| Name::from_words(format_args!("{word}"));
        terms.extend(def.resources.iter().map(ResourceDef::term).chain(def.calendar.terms()));
        terms.extend(tags::STATES.iter().chain(&["creature"]).map(|tag| Term::new("tag", id(tag), Some(tag))));
        terms.extend(["scared", "hungry"].map(|status| Term::new("status", id(status), None)));
        terms.push(Term::new("rule", id("fusion"), None));
        let things = [("floor", "Floor"), ("dungeon", "The dungeon"), ("born", "Spawned")];
        terms.extend(things.map(|(word, name)| Term::new("thing", id(word), Some(name))));
        self.glossary = Arc::new(Glossary::new(terms, &KINDS_OF_THING, &COUNTABLE_KINDS));
        self.names = Names::new(self.glossary.clone(), BTreeMap::new());
    }

    /// Puts the goals of each victory into words.
    pub(super) fn word_goals(&mut self) {
        let goals = |milestone: &Milestone| {
            let parts = milestone.when.iter().filter(|_| milestone.is_victory).flat_map(|when| when.conjuncts());
            parts.map(|part| self.requirement(part)).map(|it| (it.to_string(), Arc::new(it))).collect()
        };
        let all = Vec::from_iter(self.milestones.iter().map(goals));
        self.milestones.iter_mut().zip(all).for_each(|(milestone, goals)| milestone.goals = goals);
    }

    /// An entry as a part of a message.
    pub(crate) fn label(&self, entry: Index<Entry>) -> Value {
        self.entries[entry].label.clone()
    }

    /// A finished message, with the names of content and things.
    pub(crate) fn named(&self, message: impl Into<Value>) -> Message {
        Message::from(message.into()).named(&self.names)
    }
}
