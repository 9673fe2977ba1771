//! Names, which are the ids of content and of the things in a game.

use alloc::{collections::BTreeMap, string::String};
use core::{
    fmt::{self},
    str::FromStr,
};

use arrayvec::ArrayString;
use unicode_normalization::char::compose;

use super::{Digest, TextError, written_as_text};

/// The most bytes in a name.
pub(super) const MAX_BYTES: usize = 44;

/// An id: lower-case words joined by hyphens, at most 44 bytes. It is stored inline, so a copy allocates nothing.
///
/// ```
/// # use blunderdark_kernel::values::Name;
/// assert_eq!("Dragon's Hoard".parse::<Name>()?, "dragons-hoard");
/// # Ok::<(), blunderdark_kernel::values::TextError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub(super) ArrayString<MAX_BYTES>);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Makes a name without validation, from text that is known to be in standard form. Long text is truncated.
    #[doc(hidden)]
    pub fn from_words(words: fmt::Arguments<'_>) -> Self {
        words.as_str().map_or_else(
            || Self::truncated(&alloc::fmt::format(words), MAX_BYTES),
            |text| Self::truncated(text, MAX_BYTES),
        )
    }

    pub(super) fn truncated(text: &str, length: usize) -> Self {
        let text = text[..text.floor_char_boundary(length)].trim_end_matches('-');
        Self(ArrayString::from(text).unwrap_or_default())
    }

    /// This name, truncated to leave room for a hyphen and any `u32`. A stem is the `kobold` of `kobold-3`.
    pub(crate) fn as_stem(&self) -> Self {
        Self::truncated(self.as_str(), MAX_BYTES - "-4294967295".len())
    }

    /// Replaces the stem of a numbered name such as `kobold-3`, if `stems` maps it to another.
    #[doc(hidden)]
    pub fn with_renamed_stem(&self, stems: &BTreeMap<Self, Self>) -> Option<Self> {
        let (stem, number) = self.as_str().rsplit_once('-').filter(|_| !stems.is_empty())?;
        let stem = stems.get(&Self::truncated(stem, MAX_BYTES)).filter(|_| number.parse::<u32>().is_ok())?;
        Some(Self::from_words(format_args!("{stem}-{number}")))
    }

    /// The name with a prefix, such as `room:crystal-mine`.
    #[doc(hidden)]
    pub fn with_prefix(&self, prefix: &str) -> String {
        [prefix, self.as_str()].concat()
    }

    /// The hash of the name, for use in the key of a random roll.
    #[doc(hidden)]
    pub fn key(&self) -> Digest {
        Digest::of(self.0.as_bytes())
    }

    /// The name as a heading: `Crystal Mine`, `Shrine of Whispers`, `Alchemy II`.
    pub fn title(&self) -> String {
        let mut title = String::with_capacity(self.0.len());
        for word in self.0.split('-') {
            let capitals = match word {
                "ii" | "iii" | "iv" => word.len(),
                "at" | "by" | "for" | "in" | "of" | "the" if !title.is_empty() => 0,
                _ => 1,
            };
            let mut letters = word.chars();
            if !title.is_empty() {
                title.push(' ');
            }
            for letter in letters.by_ref().take(capitals) {
                if letter.is_ascii() {
                    title.push(letter.to_ascii_uppercase())
                } else {
                    title.extend(letter.to_uppercase())
                }
            }
            title.push_str(letters.as_str());
        }
        title
    }
}

impl FromStr for Name {
    type Err = TextError;
    fn from_str(text: &str) -> Result<Self, TextError> {
        // Fast path: most text is in standard form already, where no hyphen comes first, last or after another.
        let follow = |last, it| (matches!(it, b'a'..=b'z' | b'0'..=b'9') || it == b'-' && last != b'-').then_some(it);
        if text.bytes().try_fold(b'-', follow).is_some_and(|last| last != b'-')
            && let Ok(name) = ArrayString::from(text)
        {
            return Ok(Self(name));
        }
        let error = |cause| TextError::new(text, "an id", cause);
        let too_long = |_| error("the limit is 44 bytes");
        let mut name = ArrayString::new();
        for word in text.split(|c: char| c.is_whitespace() || c == '-' || c == '_') {
            let mut starts_word = !name.is_empty();
            for letter in composed(word).filter(|c| !matches!(c, '\'' | '\u{2019}')).flat_map(char::to_lowercase) {
                if ('\u{300}'..='\u{36f}').contains(&letter) && !letter.is_alphanumeric() {
                    return Err(error("an accent stands apart; write each accented letter as one character"));
                }
                if !letter.is_alphanumeric() {
                    return Err(error("use letters, digits and hyphens"));
                }
                if core::mem::take(&mut starts_word) {
                    name.try_push('-').map_err(too_long)?;
                }
                name.try_push(letter).map_err(too_long)?;
            }
        }
        if name.is_empty() { Err(error("it is empty")) } else { Ok(Self(name)) }
    }
}

/// The characters of a word, with each accent that is written after its letter joined to it: `e` and U+0301 give `é`.
///
/// Full normalisation would also respell some letters and digits, and so change ids that are in use.
fn composed(word: &str) -> impl Iterator<Item = char> {
    let mut rest = word.chars().peekable();
    core::iter::from_fn(move || {
        let mut letter = rest.next()?;
        while let Some(joined) = rest.peek().filter(|it| !it.is_alphanumeric()).and_then(|&mark| compose(letter, mark))
        {
            letter = joined;
            rest.next();
        }
        Some(letter)
    })
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

written_as_text!(Name, "id", text: Name::as_str);

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_id_agree() {
        for text in ["Crystal Mine", "crystal_mine", " CRYSTAL--MINE ", "crystal\u{a0}mine"] {
            assert_eq!(name(text), "crystal-mine");
        }
        assert_eq!(name("crystal-mine").title(), "Crystal Mine");
        assert_eq!(name("the-book-of-bones-ii").title(), "The Book of Bones II");
    }

    #[test]
    fn an_accent_may_follow_its_letter() {
        for (decomposed, id) in [
            ("Cafe\u{301} Noir", "caf\u{e9}-noir"),
            ("E\u{301}lan", "\u{e9}lan"),
            ("Vie\u{323}\u{302}t", "vi\u{1ec7}t"),
            ("\u{304b}\u{3099}", "\u{304c}"),
        ] {
            assert_eq!(name(decomposed), id);
        }
        assert_eq!(name(&"e\u{301}".repeat(22)), name(&"\u{e9}".repeat(22)), "the limit is on what it comes to");
        assert_eq!(name("\u{958}"), "\u{958}", "a letter that normalisation would take apart stays");
        assert!("q\u{301}".parse::<Name>().unwrap_err().to_string().contains("an accent stands apart"));
    }

    #[test]
    fn an_id_holds_no_markup_and_has_a_limit() {
        for text in ["", "-", "=cmd()", "a\u{1b}[31m", "<b>", "a.b", &"x".repeat(45)] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
