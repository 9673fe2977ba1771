//! Shows a game's messages in another language. `docs/text.md` in the repository explains how to write a translation.
//!
//! ```
//! use blunderdark_core::{Ruleset, dungeon::{Command, Dungeon}};
//! use blunderdark_translator::Translator;
//!
//! let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
//! let german = "refusal-not-found = „{ $name }“ gibt es nicht";
//! let translator = Translator::new("de", german, &Dungeon::english(game.content()))?;
//!
//! let refusal = game.check(&Command::Dismiss("bob".parse()?)).unwrap_err();
//! assert_eq!(translator.format(&game.names().tell(&refusal)), "„bob“ gibt es nicht");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use blunderdark_kernel::{
    text::{Forms, Joint, Message, Term, Value},
    values::prose,
};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

type Bundle = FluentBundle<FluentResource>;

/// Why a translation can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranslationError {
    /// The locale is not a language tag.
    #[error("`{}` is not a language tag, such as `de` or `pt-BR`", .0.escape_debug())]
    Locale(String),
    /// The file is not valid Fluent.
    #[error("line {line}, column {column}: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The file defines a message twice.
    #[error("{0}")]
    Repeated(String),
}

/// A translation, with the English to fall back on.
///
/// Plurals follow the rules of the locale. Numbers are written as in English, since Fluent's Rust library has no data for them.
pub struct Translator {
    /// The translation, and then the English.
    bundles: [Bundle; 2],
}

/// A value in the translator's language, with its other forms, such as `plural`.
struct Translated {
    value: FluentValue<'static>,
    forms: Forms,
}

impl Translated {
    fn plain(value: impl Into<FluentValue<'static>>) -> Self {
        Self { value: value.into(), forms: Forms::new() }
    }

    fn text(&self) -> String {
        match &self.value {
            FluentValue::String(text) => text.to_string(),
            FluentValue::Number(number) => number.as_string().into(),
            _ => String::new(),
        }
    }
}

impl Translator {
    /// Reads a Fluent `translation` into the language of `locale`. `english` is the file that `Ruleset::english` gives.
    pub fn new(locale: &str, translation: &str, english: &str) -> Result<Self, TranslationError> {
        Ok(Self { bundles: [bundle(locale, translation)?, bundle("en", english)?] })
    }

    /// A message in the translator's language.
    pub fn format(&self, message: &Message) -> String {
        self.message(message).text()
    }

    /// The name of a piece of content.
    pub fn name(&self, term: &Term) -> String {
        self.look_up(&Term::key(term.kind, term.id), &[]).map_or_else(|| term.name.clone(), |it| it.text())
    }

    /// The description of a piece of content, if it has one.
    pub fn description(&self, term: &Term) -> Option<String> {
        let translated = self.look_up(&Term::key(term.kind, term.id), &[]);
        translated.and_then(|mut it| it.forms.remove("description")).or_else(|| term.description.clone())
    }

    fn message(&self, message: &Message) -> Translated {
        let variables = Vec::from_iter(message.values().map(|(name, value)| (name, self.value(value))));
        self.look_up(message.key(), &variables).unwrap_or_else(|| Translated::plain(message.to_string()))
    }

    fn value(&self, value: &Value) -> Translated {
        match value {
            Value::Number(number) => Translated::plain(number.to_f64()),
            Value::Message(message) => self.message(message),
            Value::Thing { name: Some(name), .. } => self.value(name),
            Value::Term { kind, id, forms, .. } => {
                // A message has the right English even for one of several parts that share an id.
                let translated = format(&self.bundles[0], &Term::key(kind, *id), &[]);
                translated.unwrap_or_else(|| Translated { value: value.to_string().into(), forms: forms.clone() })
            }
            Value::List { joint, items, .. } => self.list(*joint, items),
            _ => Translated::plain(value.to_string()),
        }
    }

    fn list(&self, joint: Joint, items: &[Value]) -> Translated {
        let join = |(_, first), (index, second)| {
            let joined = self.look_up(joint.before(index, items.len()).key(), &[("first", first), ("second", second)]);
            (index, joined.unwrap_or_else(|| Translated::plain("")))
        };
        items.iter().map(|item| self.value(item)).enumerate().reduce(join).map_or(Translated::plain(""), |it| it.1)
    }

    fn look_up(&self, key: &str, variables: &[(&str, Translated)]) -> Option<Translated> {
        self.bundles.iter().find_map(|bundle| format(bundle, key, variables))
    }
}

/// Formats a message and its attributes, if the bundle has it.
fn format(bundle: &Bundle, key: &str, variables: &[(&str, Translated)]) -> Option<Translated> {
    let message = bundle.get_message(key)?;
    let is_english = bundle.locales[0].language == "en";
    let mut arguments = FluentArgs::new();
    for (name, variable) in variables {
        let text = variable.text();
        let mut set = |form: &str, text: String| arguments.set(format!("{name}-{form}"), text);
        ["one", "other", "plural", "indefinite"].into_iter().for_each(|form| set(form, text.clone()));
        if is_english {
            set("plural", prose::plural(&text));
            set("indefinite", prose::with_article(&text));
        }
        variable.forms.iter().for_each(|(form, text)| set(form, text.clone()));
        arguments.set(*name, variable.value.clone());
    }
    // Fluent shows a variable that is missing by its name, and takes the default variant of a selector that is.
    let write = |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned();
    let forms = message.attributes().map(|it| (it.id().into(), write(it.value()))).collect();
    Some(Translated { value: write(message.value()?).into(), forms })
}

fn bundle(locale: &str, source: &str) -> Result<Bundle, TranslationError> {
    let language: LanguageIdentifier = locale.parse().map_err(|_| TranslationError::Locale(locale.into()))?;
    let source = source.trim_start_matches('\u{feff}');
    let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
        let before = &source[..source.floor_char_boundary(errors[0].pos.start)];
        let (line, last) = (1..).zip(before.split('\n')).last().unwrap_or_default();
        TranslationError::Syntax { line, column: last.chars().count() + 1, cause: errors[0].to_string() }
    })?;
    let mut bundle = Bundle::new_concurrent(vec![language]);
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).map_err(|errors| TranslationError::Repeated(errors[0].to_string()))?;
    Ok(bundle)
}
