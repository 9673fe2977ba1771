//! The glossary of the farm's content, and the texts that are put into words once, when the content is loaded.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{CalendarDef, Index, Resource},
    text::{Glossary, Message, Term, Value},
    values::Name,
};

use crate::{
    content::{Content, progress::MilestoneKind, settings::Settings},
    entries::{Compiler, EntryTable, Ids},
    rules::{condition::State, deed::Deed},
};

/// The kinds of content after which things are named. Debris stands on a tile as a building does, and an ailment does
/// damage as a fighter does.
const KINDS_OF_THING: [&str; 6] = ["thing", "zombie", "building", "unit", "ground", "ailment"];
/// The kinds of content that messages count.
const COUNTABLE_KINDS: [&str; 4] = ["zombie", "building", "unit", "seed"];

/// The names that the game gives to things that are not named after their kind.
const THINGS: [(&str, &str); 5] = [
    ("zombie", "Zombie"),
    ("fused", "Fused Zombie"),
    ("stray", "Stray"),
    ("twin", "Twin"),
    ("necromancer", "the necromancer"),
];

/// Makes the glossary from the `terms` of the entries, and the words that the calendar, the settings and the game add.
pub(super) fn complete(mut terms: Vec<Term>, calendar: &CalendarDef, ids: &Ids, settings: &Settings) -> Arc<Glossary> {
    let plain = |kind, id: Name| Term::new(kind, id, Some(&id.as_str().replace('-', " ")));
    // Conditions accept an entry's kind as a tag.
    let mut kinds = Vec::new();
    terms.iter().for_each(|term| kinds.extend((!kinds.contains(&term.kind)).then_some(term.kind)));
    terms.extend(kinds.into_iter().map(|kind| plain("tag", Name::from_static(kind))));
    terms.extend(calendar.terms());
    terms.extend(settings.growing.stages.iter().map(|&stage| Term::new("stage", stage, None)));
    terms.extend(ids.activities.iter().map(|activity| plain("activity", activity)));
    terms.extend(State::ALL.iter().map(|&(_, word, _)| plain("state", Name::from_static(word))));
    terms.extend(Deed::ALL.iter().map(|deed| Term::new("deed", deed.id(), None)));
    terms.extend(["buildings", "documents"].map(|limit| plain("limit", Name::from_static(limit))));
    terms.extend(THINGS.map(|(id, name)| Term::new("thing", Name::from_static(id), Some(name))));
    Arc::new(Glossary::new(terms, &KINDS_OF_THING, &COUNTABLE_KINDS))
}

/// A text that is the same in every report, in English and as a message.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    pub(crate) text: String,
    pub(crate) message: Arc<Message>,
}

impl From<Message> for Wording {
    fn from(message: Message) -> Self {
        Self { text: message.to_string(), message: Arc::new(message) }
    }
}

impl Wording {
    /// The English and the message of a text that may be absent.
    pub(crate) fn split(wording: Option<&Self>) -> (Option<String>, Option<Arc<Message>>) {
        wording.map(|it| (it.text.clone(), it.message.clone())).unzip()
    }
}

impl Compiler {
    /// Lists a hint in the glossary, as a term of this `kind` and `id`, so that it can be translated.
    pub(super) fn hint(&mut self, kind: &'static str, id: Name, hint: Option<&String>) -> Option<Wording> {
        let hint = hint?;
        self.registry.terms.push(Term::new(kind, id, Some(hint)));
        Some(Message::from(Value::named_term(kind, id, hint)).into())
    }
}

impl Content {
    /// An entry of one list, as a part of a message.
    pub(crate) fn label<T>(&self, table: &EntryTable<T>, index: Index<T>) -> Value {
        self.entries[table.entry(index)].label()
    }

    /// A resource as a part of a message.
    pub(crate) fn resource_label(&self, resource: Index<Resource>) -> Value {
        Value::named_term("resource", self.ids.resources[resource], &self.resources[resource].title)
    }

    /// Puts each part of each quest's requirement into words.
    pub(super) fn word_quests(&mut self) {
        for index in self.ids.milestones.indices() {
            let milestone = &self.milestones[index];
            if milestone.kind == MilestoneKind::Quest {
                let parts = milestone.requires.conjuncts().into_iter().map(|part| self.requirement(part).into());
                self.milestones[index].parts = parts.collect();
            }
        }
    }
}
