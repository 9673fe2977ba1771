//! An aspect: one bundle of tags and rules that a holder has. Kinds of room, upgrades, species, states, statuses,
//! events and projects are all aspects, so the engine treats them alike.

use alloc::{format, string::String, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index},
    values::Name,
};

use super::{
    clause::Clauses,
    rule::{Rule, RuleDef},
    stat::Layer,
    tags::{Bearer, Tags},
};
use crate::{
    content::{compiler::Compiler, status::Status},
    rules::trigger::Trigger,
};

#[derive(Debug)]
pub(crate) struct Aspect {
    /// Its id in the ledger and in saves: `room:crystal-mine`.
    pub(crate) id: Arc<str>,
    pub(crate) title: String,
    pub(crate) bearer: Bearer,
    /// Its own id and its tags.
    pub(crate) words: Vec<Name>,
    /// Those of its words that some condition asks about.
    pub(crate) tags: Tags,
    pub(crate) standing: Vec<Index<Rule>>,
    pub(crate) triggered: Vec<Index<Rule>>,
    pub(crate) clauses: Clauses,
    /// The status that it is the aspect of, if any.
    pub(crate) status: Option<Index<Status>>,
}

/// What an entry of the game data says about one of its aspects.
pub(crate) struct Heading<'a> {
    /// The id of the entry. No two of its rules share an id, in whichever of its aspects they are.
    pub(crate) owner: &'a str,
    /// Which of the entry's aspects this is, unless it is the main one.
    pub(crate) part: Option<&'a str>,
    pub(crate) title: String,
    /// Where it is written, by ids.
    pub(crate) origin: &'a str,
    pub(crate) bearer: Bearer,
    pub(crate) layer: Layer,
    pub(crate) words: Vec<Name>,
}

impl Heading<'_> {
    /// Compiles the aspect, and its rules in order of their original ids. `lists` are the fields at `at` that hold those.
    pub(crate) fn compile(self, lists: &[(&str, &[RuleDef])], at: DocPath<'_>, cx: &mut Compiler) -> Index<Aspect> {
        let mut written = Vec::with_capacity(lists.iter().map(|(_, defs)| defs.len()).sum());
        for &(key, defs) in lists {
            written.extend(defs.iter().enumerate().map(|(place, def)| (key, place, def)));
        }
        written.sort_by_key(|&(.., def)| &def.id);
        if !cx.renames.is_empty() {
            let ids = Vec::from_iter(written.iter().map(|(.., def)| def.id));
            written.sort_by_cached_key(|&(.., def)| {
                cx.renames.original_among(def.id, |id| ids.binary_search(&id).is_ok())
            });
        }
        let first = cx.rules.len();
        for (key, place, def) in written {
            let list = at.field(key);
            let (at, dot) = (list.item(place), if self.origin.is_empty() { "" } else { "." });
            let origin = cx.joined(&[self.origin, dot, key, ".", def.id.as_str()]);
            let rule = Rule::compile(def, &self, origin, at, cx);
            if !cx.rule_keys.insert(rule.key) {
                cx.validator.report(at.field("id"), format!("another rule of the same entry is called `{}`", def.id));
            }
            cx.rules.push(rule);
        }
        let (standing, triggered): (Vec<_>, _) =
            (first..cx.rules.len()).map(Index::new).partition(|&it| cx.rules[it].trigger == Trigger::Standing);
        let id = self.part.map_or_else(|| self.owner.into(), |part| cx.joined(&[self.owner, "/", part]));
        let Self { title, bearer, words, .. } = self;
        let clauses = Clauses::compile(&standing, bearer, &cx.rules, &mut cx.clauses);
        cx.aspects.push(Aspect {
            id,
            title,
            bearer,
            words,
            tags: Tags::NONE,
            standing,
            triggered,
            clauses,
            status: None,
        });
        Index::new(cx.aspects.len() - 1)
    }
}
