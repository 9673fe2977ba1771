//! The names that messages give to content and to the things in a game.

use alloc::{boxed::Box, collections::BTreeMap, string::String, sync::Arc};
use core::fmt;

use super::{Glossary, Joint, Message, Tell, Term, Value, text};
use crate::{message, values::Name};

/// The names in one game: those of its content, and the nicknames that the player has given. A clone is cheap.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Names(Arc<Shared>);

/// Each game has its own, so that games on several threads don't contend for the glossary's reference count.
#[derive(Default, PartialEq, Eq)]
struct Shared {
    glossary: Arc<Glossary>,
    nicknames: BTreeMap<Name, String>,
}

impl Names {
    /// The names of a glossary, and a nickname for each of some things.
    #[doc(hidden)]
    pub fn new(glossary: Arc<Glossary>, nicknames: BTreeMap<Name, String>) -> Self {
        Self(Arc::new(Shared { glossary, nicknames }))
    }

    /// Every piece of content.
    pub fn glossary(&self) -> &Glossary {
        &self.0.glossary
    }

    /// The name of a piece of content, or its id in title case if the glossary lacks it.
    pub fn of_term(&self, kind: &str, id: Name) -> String {
        self.glossary().get(kind, id).map_or_else(|| id.title(), |term| term.name.clone())
    }

    /// The message of an event or a refusal, with these names in it.
    pub fn tell(&self, what: &impl Tell) -> Message {
        what.message().named(self)
    }

    /// What the player calls a thing: its nickname, or its kind and number such as `Goblin 2`, or else its id in title case.
    pub fn of_thing(&self, id: Name) -> Value {
        if let Some(nickname) = self.0.nicknames.get(&id) {
            return text(nickname);
        }
        let numbered = || {
            let (stem, number) = id.as_str().rsplit_once('-')?;
            let number = number.parse::<u32>().ok()?;
            let kind = self.kind_of_thing(stem.parse().ok()?).or_else(|| self.offshoot(stem))?;
            Some(message!(NUMBERED, kind, number).into())
        };
        self.kind_of_thing(id).or_else(numbered).unwrap_or_else(|| text(id.title()))
    }

    /// The name of a kind of thing that follows where it came from, as in `zombie-3-twin` or `born-lesser-demon`.
    fn offshoot(&self, stem: &str) -> Option<Value> {
        stem.match_indices('-').find_map(|(at, _)| {
            let kind = self.kind_of_thing(stem[at + 1..].parse().ok()?)?;
            Some(Value::list(Joint::Space, [self.of_thing(stem[..at].parse().ok()?), kind]))
        })
    }

    fn kind_of_thing(&self, id: Name) -> Option<Value> {
        let glossary = self.glossary();
        glossary.kinds_of_thing.iter().find_map(|kind| glossary.get(kind, id)).map(Term::label)
    }

    /// Gives a value its name, if it has none yet.
    pub(super) fn fill(&self, value: &mut Value) {
        match value {
            Value::Term { kind, id, name: name @ None, .. } => {
                match kind.split('|').find_map(|kind| self.glossary().get(kind, *id)) {
                    Some(term) => *value = term.label(),
                    None => *name = Some(id.title()),
                }
            }
            Value::Thing { id, name: name @ None } => *name = Some(Box::new(self.of_thing(*id))),
            _ => {}
        }
    }
}

impl fmt::Debug for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Names").field("nicknames", &self.0.nicknames).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use alloc::{string::ToString, vec};

    use super::*;

    #[test]
    fn a_thing_is_called_by_its_nickname_or_else_after_its_kind() {
        let id = |text: &str| text.parse::<Name>().unwrap();
        let terms = vec![Term::new("bee", id("drone"), Some("Idler")), Term::new("weather", id("fog"), Some("Mist"))];
        let names = Names::new(Arc::new(Glossary::new(terms, &["bee"], &[])), [(id("drone-1"), "Bob".into())].into());
        let called = ["drone-1", "drone-2", "drone", "fog-3"].map(|it| names.of_thing(id(it)).to_string());
        assert_eq!(called, ["Bob", "Idler 2", "Idler", "Fog 3"]);
    }
}
