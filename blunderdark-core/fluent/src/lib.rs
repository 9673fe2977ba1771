//! Compiles a crate's English Fluent files into static Rust, so that the core writes English with no parser and no floats.
//!
//! A build script calls [`build`], and the crate includes the result with the kernel's `english!` macro. Each message
//! becomes a constant, so a misspelt key does not compile and an unused one is a warning.
//!
//! The English files may use text, string literals, variables and selectors on variables. A translation is read by a
//! full Fluent library, and has no such limit.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

const FOLDER: &str = "locales/en";

/// Compiles every `.ftl` file in the calling crate's `locales/en` into `english.rs` in Cargo's output folder.
pub fn build() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths = fs::read_dir(FOLDER)?.map(|entry| entry.map(|it| it.path())).collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "ftl"));
    paths.sort();
    let files = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let code = compile(&files.join("\n").replace("\r\n", "\n")).map_err(|error| format!("in {FOLDER}: {error}"))?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("english.rs"), code)?)
}

fn compile(source: &str) -> Result<String, Box<dyn Error>> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let error = &errors[0];
        let entry = error.slice.clone().and_then(|slice| source[slice].lines().next());
        format!("{error}, at `{}`", entry.unwrap_or_default())
    })?;
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let parts = message.value.as_ref().and_then(parts).ok_or_else(|| {
            format!("`{key}` must have a value, made of text, string literals, variables and selectors on variables")
        })?;
        if messages.insert(key, parts).is_some() {
            return Err(format!("`{key}` is defined twice").into());
        }
    }

    let (mut constants, mut patterns) = (String::new(), String::new());
    for (index, (key, parts)) in messages.iter().enumerate() {
        writeln!(patterns, "Pattern {{ key: {key:?}, parts: {parts} }},")?;
        // A phrase is looked up by its English, so it needs no constant.
        if !key.starts_with("phrase-") {
            let constant = key.to_uppercase().replace('-', "_");
            writeln!(constants, "pub(crate) const {constant}: &Pattern = &PATTERNS[{index}];")?;
        }
    }
    Ok(format!(
        "pub(crate) const SOURCE: &str = {source:?};\n\
         pub(crate) static PATTERNS: [Pattern; {}] = [\n{patterns}];\n{constants}",
        messages.len()
    ))
}

/// The Rust for a slice of `Part`s, or `None` if the pattern uses more of Fluent than the core can run.
fn parts(pattern: &Pattern<&str>) -> Option<String> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(format!("Part::Text({value:?})")),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    Some(format!("&[{}]", pattern.elements.iter().map(part).collect::<Option<Vec<_>>>()?.join(", ")))
}

fn placeable(expression: &Expression<&str>) -> Option<String> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(format!("Part::Text({:?})", unescape_unicode_to_string(value)))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => Some(match id.name.rsplit_once('-') {
            Some((name, "plural")) => format!("Part::Plural({name:?})"),
            Some((name, "indefinite")) => format!("Part::Indefinite({name:?})"),
            Some((name, form @ ("one" | "other"))) => format!("Part::Form({name:?}, {form:?})"),
            _ => format!("Part::Variable({:?})", id.name),
        }),
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut variants = Vec::from_iter(variants);
            // The core takes the last variant if none matches.
            variants.sort_by_key(|variant| variant.default);
            let variants = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                Some(format!("({key:?}, {})", parts(&variant.value)?))
            });
            Some(format!("Part::Select({:?}, &[{}])", id.name, variants.collect::<Option<Vec<_>>>()?.join(", ")))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_variant_comes_last() {
        let code = compile("uses = { $n ->\n *[other] { $kind-plural }\n [one] use\n}").unwrap();
        let select = r#"Part::Select("n", &[("one", &[Part::Text("use")]), ("other", &[Part::Plural("kind")])])"#;
        assert!(code.contains(select) && code.contains("const USES: &Pattern"), "{code}");
    }

    #[test]
    fn what_the_core_could_not_run_is_refused() {
        for (source, cause) in
            [("a = 1\na = 2", "defined twice"), ("a = { NUMBER($n) }", "`a` must have"), ("a = { $", "at `a = { $`")]
        {
            assert!(compile(source).unwrap_err().to_string().contains(cause), "{source}");
        }
    }
}
