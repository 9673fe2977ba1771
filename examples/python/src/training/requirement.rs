//! Rules out the actions that are certainly locked.
//!
//! Most actions of a young game are locked, and `check` takes long to say so, since it words the reason. A [`Requirement`]
//! is the part of a condition that is quick to test from outside. It never allows an action: only `check` does.

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::{Amount, Name};
use serde_json::Value as Json;

use super::definition::{Ids, amount, by_id, entries, name};

/// The tests of a condition that ask whether the player has one of some entries, each with the list of those entries.
const TESTS: [(&str, &str); 7] = [
    ("conquered", "targets"),
    ("event", "events"),
    ("learnt", "skills"),
    ("owns", "lands"),
    ("reached", "milestones"),
    ("researched", "research"),
    ("visiting", "regions"),
];

/// The lists whose entries a room, a building, a creature or a crop can be or have, and which scenes keep track of.
const TRACKED: [&str; 9] =
    ["buildings", "features", "inhabitants", "mutations", "personalities", "rooms", "seeds", "statuses", "zombies"];
/// The other lists whose ids and tags `is` can ask about.
const UNTRACKED: [&str; 9] =
    ["afflictions", "ailments", "ground", "lands", "qualities", "roles", "terrains", "tiers", "traits"];

pub(super) const INVASION_UNDER_WAY: (&str, Name) = ("invasion", Name::from_static("under-way"));

/// How far a game has come.
#[derive(PartialEq)]
pub(super) struct Progress {
    /// The necromancer's level, or the Altar's.
    pub(super) level: Amount,
    pub(super) floors: Amount,
    /// What holds now, each as the name of its list in the game data and its id.
    pub(super) had: BTreeSet<(&'static str, Name)>,
}

/// The entries that a thing in a game can be or have, such as a kind of room, an upgrade or a status.
pub(super) struct Marks {
    ids: Ids,
    /// The entries that each id or tag stands for. A word that may stand for anything else is left out.
    meanings: BTreeMap<Name, Vec<Name>>,
}

impl Marks {
    pub(super) fn of(data: &Json) -> Self {
        let words =
            |(id, entry): (Name, &Json)| Vec::from_iter(entries(&entry["tags"]).iter().filter_map(name).chain([id]));
        let upgrades = entries(&data["rooms"]).iter().flat_map(|room| by_id(&room["upgradePaths"]));
        let tracked = Vec::from_iter(TRACKED.iter().flat_map(|&list| by_id(&data[list])).chain(upgrades));
        let mut meanings = BTreeMap::<_, Vec<_>>::new();
        for &entry in &tracked {
            words(entry).into_iter().for_each(|word| meanings.entry(word).or_default().push(entry.0));
        }
        for word in UNTRACKED.iter().flat_map(|&list| by_id(&data[list])).flat_map(words) {
            meanings.remove(&word);
        }
        Self { ids: Ids::new(tracked), meanings }
    }

    /// For each mark, whether it is among those `found`.
    pub(super) fn present(&self, found: impl Iterator<Item = Name>) -> Vec<bool> {
        let mut present = vec![false; self.ids.iter().count()];
        found.filter_map(|id| self.ids.position(id)).for_each(|mark| present[mark] = true);
        present
    }

    /// Requires that some thing is, or has, the entry with this id.
    pub(super) fn presence(&self, id: Name) -> Requirement {
        self.ids.position(id).map_or(Requirement::NONE, Requirement::Present)
    }

    /// Requires that some thing answers to one of a list of ids and tags.
    fn any_of(&self, words: &Json) -> Option<Requirement> {
        let meanings = words.as_array()?.iter().map(|word| self.meanings.get(&name(word)?));
        let meanings = meanings.collect::<Option<Vec<_>>>()?;
        Some(Requirement::Any(meanings.into_iter().flatten().map(|&id| self.presence(id)).collect()))
    }
}

/// Something that must be so for a condition to hold.
pub(super) enum Requirement {
    All(Vec<Self>),
    Any(Vec<Self>),
    Level(Amount),
    Floors(Amount),
    Has(&'static str, Name),
    /// Some thing has the mark at this position.
    Present(usize),
}

impl Requirement {
    pub(super) const NONE: Self = Self::All(Vec::new());

    /// What a `condition` in the game `data` requires. A test that this does not know requires nothing.
    ///
    /// `is_global` says that the condition is about the whole game. In any other, `level` may be a zombie's.
    pub(super) fn of(condition: &Json, is_global: bool, data: &Json, marks: &Marks) -> Self {
        let each = |conditions| entries(conditions).iter().map(|it| Self::of(it, is_global, data, marks)).collect();
        let tests = condition.as_object().into_iter().flatten().filter_map(|(key, value)| match key.as_str() {
            "all" => Some(Self::All(each(value))),
            "any" => Some(Self::Any(each(value))),
            "level" if !is_global => None,
            "level" | "altarLevel" => amount(&value["atLeast"]).map(Self::Level),
            "floors" | "depth" => amount(&value["atLeast"]).map(Self::Floors),
            "invasion" => (value == "under-way").then_some(Self::Has(INVASION_UNDER_WAY.0, INVASION_UNDER_WAY.1)),
            "season" => {
                Some(Self::Any(value.as_array()?.iter().filter_map(name).map(|id| Self::Has("seasons", id)).collect()))
            }
            "is" | "built" => marks.any_of(value),
            "some" => marks.any_of(&value["is"]),
            key => {
                let &(_, list) = TESTS.iter().find(|(test, _)| *test == key)?;
                let all = by_id(&data[list]);
                let meant = |word: &Json| {
                    let answers = |entry: &Json| entry["id"] == *word || entries(&entry["tags"]).contains(word);
                    let found = Vec::from_iter(all.iter().filter(|it| answers(it.1)).map(|it| Self::Has(list, it.0)));
                    // Any other word is one that the ruleset gives a meaning.
                    (!found.is_empty()).then_some(Self::Any(found))
                };
                value.as_array()?.iter().map(meant).collect::<Option<_>>().map(Self::Any)
            }
        });
        Self::All(tests.collect())
    }

    /// What is left to test at this stage of a game, which is only what is present. `None` means that it is not met.
    pub(super) fn given(&self, progress: &Progress) -> Option<Self> {
        match self {
            Self::All(parts) => {
                let left =
                    parts.iter().map(|it| it.given(progress)).filter(|it| !it.as_ref().is_some_and(Self::is_none));
                left.collect::<Option<_>>().map(Self::All)
            }
            Self::Any(parts) => {
                let left = Vec::from_iter(parts.iter().filter_map(|it| it.given(progress)));
                if left.iter().any(Self::is_none) {
                    Some(Self::NONE)
                } else {
                    (!left.is_empty()).then_some(Self::Any(left))
                }
            }
            &Self::Level(least) => (progress.level >= least).then_some(Self::NONE),
            &Self::Floors(least) => (progress.floors >= least).then_some(Self::NONE),
            &Self::Has(list, id) => progress.had.contains(&(list, id)).then_some(Self::NONE),
            &Self::Present(mark) => Some(Self::Present(mark)),
        }
    }

    fn is_none(&self) -> bool {
        matches!(self, Self::All(parts) if parts.is_empty())
    }

    /// Whether the marks that are present meet what [`Requirement::given`] has left.
    pub(super) fn is_met(&self, present: &[bool]) -> bool {
        match self {
            Self::All(parts) => parts.iter().all(|it| it.is_met(present)),
            Self::Any(parts) => parts.iter().any(|it| it.is_met(present)),
            &Self::Present(mark) => present[mark],
            Self::Level(_) | Self::Floors(_) | Self::Has(..) => true,
        }
    }
}
