//! Spelling suggestions.

/// Choices are listed where there are no more than this.
const MOST_LISTED: usize = 24;

/// Advice on an unknown `word`: the nearest of those `known`, or else all of them if they are few.
#[doc(hidden)]
pub fn suggest(word: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    let known: Vec<_> = known.into_iter().collect();
    let mut known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    if let Some(nearest) = nearest(word, known.iter().copied()) {
        return Some(format!("did you mean `{nearest}`?"));
    }
    known.sort_unstable();
    known.dedup();
    (1..=MOST_LISTED).contains(&known.len()).then(|| format!("the choices are `{}`", known.join("`, `")))
}

/// The known word with the smallest edit distance from `word`, if it is near enough for a typo. Case and hyphens don't count.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let fold = |word: &str| -> String {
        word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).take(100).collect()
    };
    let word = fold(word);
    let distance = known.into_iter().map(|known| (strsim::osa_distance(&word, &fold(known)), known));
    distance.min().filter(|&(distance, _)| distance <= (word.chars().count() / 3).min(3)).map(|(_, known)| known)
}

/// A user's text in a message, cut if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_gets_the_nearest_word_and_any_other_word_gets_the_list() {
        let known = ["gold", "maxInhabitants"];
        assert_eq!(suggest("glod", known).as_deref(), Some("did you mean `gold`?"));
        assert_eq!(suggest("max_inhabitants", known).as_deref(), Some("did you mean `maxInhabitants`?"));
        assert_eq!(suggest("wood", known).as_deref(), Some("the choices are `gold`, `maxInhabitants`"));
    }
}
