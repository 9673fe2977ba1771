//! The list of every piece of content, with what a frontend needs to show it.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use serde::Serialize;

use super::{Forms, Meta, Value};
use crate::values::{Name, prose};

/// One piece of content, as a player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Term {
    /// What it is, such as `room`, `resource` or `rule`.
    pub kind: &'static str,
    /// The id by which commands, events and reports refer to it.
    pub id: Name,
    /// For a part of other content, such as an upgrade or a rule, the id of that content.
    pub owner: Option<Name>,
    /// The name that players see.
    pub name: String,
    /// The other forms of that name, such as `plural`, if the game data gives any.
    pub forms: Forms,
    /// The description from the game data.
    pub description: Option<String>,
    /// The tags by which rules select it.
    pub tags: Vec<Name>,
    /// The frontend's own data.
    pub meta: Option<Meta>,
}

impl Term {
    /// A term with nothing but its `name`, which by default is made from its id.
    #[doc(hidden)]
    pub fn new(kind: &'static str, id: Name, name: Option<&str>) -> Self {
        let name = name.map_or_else(|| id.title(), String::from);
        Self { kind, id, owner: None, name, forms: Forms::new(), description: None, tags: Vec::new(), meta: None }
    }

    /// Adds the rest of what the game data says.
    #[doc(hidden)]
    #[must_use]
    pub fn with(self, description: Option<&str>, tags: &[Name], meta: Option<&Meta>) -> Self {
        Self { description: description.map(String::from), tags: tags.into(), meta: meta.cloned(), ..self }
    }

    /// Adds the form of its name for a Fluent attribute, if the game data gives one.
    #[doc(hidden)]
    #[must_use]
    pub fn with_form(mut self, attribute: &str, form: Option<&str>) -> Self {
        if let Some(form) = form {
            self.forms.insert(attribute.into(), form.into());
        }
        self
    }

    /// The term as a part of a message.
    #[doc(hidden)]
    pub fn label(&self) -> Value {
        Value::named_term(self.kind, self.id, &self.name).with_forms(&self.forms)
    }

    /// Makes it a part of other content.
    #[doc(hidden)]
    #[must_use]
    pub fn of(self, owner: Name) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// The key of the Fluent message that holds the name of a term, such as `room_crystal-mine`. Fluent's keys are
    /// ASCII, so any other character of the id is written as `_` and its code point in hexadecimal.
    pub fn key(kind: &str, id: Name) -> String {
        let mut key = format!("{kind}_");
        for letter in id.as_str().chars() {
            if letter.is_ascii() { key.push(letter) } else { _ = write!(key, "_{:x}", u32::from(letter)) }
        }
        key
    }
}

/// Every piece of content in a ruleset's game data, in order of kind and id. In JSON it is a list of terms.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Glossary {
    terms: Vec<Term>,
    /// The kinds of content after which the things in a game are named, as `goblin-2` is after an inhabitant.
    #[serde(skip)]
    pub(super) kinds_of_thing: &'static [&'static str],
    /// The kinds of content that messages put in the plural or after an article.
    #[serde(skip)]
    countable_kinds: &'static [&'static str],
}

impl Glossary {
    /// A glossary of these `terms`, and of their tags, which have the kind `tag`.
    #[doc(hidden)]
    pub fn new(
        mut terms: Vec<Term>,
        kinds_of_thing: &'static [&'static str],
        countable_kinds: &'static [&'static str],
    ) -> Self {
        let mut tags = Vec::from_iter(terms.iter().flat_map(|term| &term.tags).copied());
        tags.sort_unstable();
        tags.dedup();
        terms.extend(tags.into_iter().map(|tag| Term::new("tag", tag, Some(&tag.as_str().replace('-', " ")))));
        // Terms are large, so their positions are sorted instead. The sort is stable, so the first of two alike is kept.
        let mut order = Vec::from_iter(0..terms.len());
        let key = |&index: &usize| (terms[index].kind, &terms[index].id, &terms[index].owner);
        order.sort_by_key(key);
        order.dedup_by_key(|index| key(index));
        let mut terms = Vec::from_iter(terms.into_iter().map(Some));
        Self {
            terms: order.into_iter().filter_map(|index| terms[index].take()).collect(),
            kinds_of_thing,
            countable_kinds,
        }
    }

    /// Every term.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The term of this kind and id. If parts of several owners have that id, it is the first.
    pub fn get(&self, kind: &str, id: Name) -> Option<&Term> {
        let first = self.terms.partition_point(|term| (term.kind, &term.id) < (kind, &id));
        self.terms.get(first).filter(|term| term.kind == kind && term.id == id)
    }

    /// The names and descriptions as Fluent messages, for a translator.
    pub fn to_fluent(&self) -> String {
        let mut fluent = String::from("### The content of the game.\n");
        for same in self.terms.chunk_by(|a, b| a.kind == b.kind && a.id == b.id) {
            let Term { kind, id, name, forms, description, .. } = &same[0];
            _ = writeln!(fluent, "\n{} = {}", Term::key(kind, *id), escaped(name));
            let mut write = |attribute: &str, text: &str| _ = writeln!(fluent, "    .{attribute} = {}", escaped(text));
            forms.iter().for_each(|(attribute, form)| write(attribute, form));
            if self.countable_kinds.contains(kind) {
                if !forms.contains_key("plural") {
                    write("plural", &prose::plural(name));
                }
                write("indefinite", &prose::with_article(name));
            }
            description.iter().for_each(|description| write("description", description.trim_end()));
        }
        fluent
    }
}

/// Text as a Fluent pattern of one line.
fn escaped(text: &str) -> String {
    let mut pattern = String::from(if text.is_empty() { r#"{""}"# } else { "" });
    for (index, letter) in text.char_indices() {
        let is_outer_space = letter == ' ' && (index == 0 || index + 1 == text.len());
        if matches!(letter, '{' | '}') || letter.is_control() || is_outer_space {
            _ = write!(pattern, r#"{{"\u{:04X}"}}"#, u32::from(letter));
        } else {
            pattern.push(letter);
        }
    }
    pattern
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_holds_fluent_syntax_stays_text() {
        let term = Term::new("room", "caf\u{e9}".parse().unwrap(), Some("{ $x }")).with(Some("a\nb = c"), &[], None);
        let lines = [r#"room_caf_e9 = {"\u007B"} $x {"\u007D"}"#, r#"    .description = a{"\u000A"}b = c"#];
        assert!(Glossary::new(alloc::vec![term], &[], &[]).to_fluent().lines().skip(2).eq(lines));
    }
}
