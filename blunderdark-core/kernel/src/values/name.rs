//! Names, which are the ids of content and of the things in a game.

use alloc::{collections::BTreeMap, string::String};
use core::{
    fmt::{self},
    str::FromStr,
};

use str_buf::StrBuf;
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
#[repr(align(4))]
pub struct Name(pub(super) Buffer);

/// Room for the text and its length, in a whole number of words so that it is copied quickly.
type Buffer = StrBuf<{ MAX_BYTES + 4 }>;

impl Name {
    /// A name for a constant. Use `parse` for text that is not known until the program runs.
    ///
    /// ```
    /// # use blunderdark_kernel::values::Name;
    /// const MINE: Name = Name::from_static("crystal-mine");
    /// assert_eq!("Crystal Mine".parse(), Ok(MINE));
    /// ```
    ///
    /// # Panics
    ///
    /// Unless the text is words of `a` to `z` and digits, joined by single hyphens, in at most 44 bytes. In a constant
    /// or a `const` block, that is an error at compile time:
    ///
    /// ```compile_fail,E0080
    /// # use blunderdark_kernel::values::Name;
    /// const MINE: Name = Name::from_static("Crystal Mine");
    /// ```
    pub const fn from_static(text: &'static str) -> Self {
        assert!(is_plain(text), "write a name as in `crystal-mine-2`, in at most 44 bytes");
        Self(Buffer::from_str(text))
    }

    /// The text must fit.
    fn copied(text: &str) -> Self {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        Self(buffer)
    }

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
        Self::copied(text[..text.floor_char_boundary(length)].trim_end_matches('-'))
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

    /// The hash of the name, for a hash table or the key of a random roll.
    #[doc(hidden)]
    pub fn key(&self) -> Digest {
        Digest::of(self.0.as_bytes())
    }

    /// The name as a heading: `Crystal Mine`, `Shrine of Whispers`, `Alchemy II`.
    pub fn title(&self) -> String {
        let mut title = String::with_capacity(self.0.len());
        let mut words = self.0.split('-').peekable();
        while let Some(word) = words.next() {
            let is_inner = !title.is_empty() && words.peek().is_some();
            let capitals = match word {
                "ii" | "iii" | "iv" => word.len(),
                "a" | "an" | "and" | "at" | "by" | "for" | "from" | "in" | "of" | "on" | "the" | "to" | "with"
                    if is_inner =>
                {
                    0
                }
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
        // Fast path: most text is in standard form already.
        if is_plain(text) {
            return Ok(Self::copied(text));
        }
        let error = |cause| TextError::new(text, "an id", cause);
        let mut name = Buffer::new();
        for word in text.split(|c: char| c.is_whitespace() || c == '-' || c == '_') {
            let mut starts_word = !name.is_empty();
            for letter in composed(word).filter(|c| !matches!(c, '\'' | '\u{2019}')).flat_map(char::to_lowercase) {
                if ('\u{300}'..='\u{36f}').contains(&letter) && !letter.is_alphanumeric() {
                    return Err(error("an accent stands apart; write each accented letter as one character"));
                }
                if !letter.is_alphanumeric() {
                    return Err(error("use letters, digits and hyphens"));
                }
                let hyphen = if core::mem::take(&mut starts_word) { "-" } else { "" };
                if name.len() + hyphen.len() + letter.len_utf8() > MAX_BYTES {
                    return Err(error("the limit is 44 bytes"));
                }
                name.push_str(hyphen);
                name.push_str(letter.encode_utf8(&mut [0; 4]));
            }
        }
        if name.is_empty() { Err(error("it is empty")) } else { Ok(Self(name)) }
    }
}

/// Whether text is a name in standard form and in ASCII. No hyphen may come first, last or after another.
const fn is_plain(text: &str) -> bool {
    let (mut rest, mut last) = (text.as_bytes(), b'-');
    while let [byte, tail @ ..] = rest {
        if !(matches!(byte, b'a'..=b'z' | b'0'..=b'9') || *byte == b'-' && last != b'-') {
            return false;
        }
        (rest, last) = (tail, *byte);
    }
    last != b'-' && text.len() <= MAX_BYTES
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
        assert_eq!(["one-of-a-kind", "room-a"].map(|it| name(it).title()), ["One of a Kind", "Room A"]);
    }

    #[test]
    fn a_constant_is_the_name_that_its_text_parses_as() {
        const LONGEST: Name = Name::from_static("a-name-of-44-bytes-which-is-all-that-may-fit");
        assert_eq!((LONGEST, LONGEST.as_str().len()), (name("A name of 44 bytes which is all that may fit"), 44));
        for text in ["", "Mine", "-mine", "mine-", "a--mine", "a mine", "caf\u{e9}", &"x".repeat(45)] {
            assert!(!is_plain(text), "{text:?}");
        }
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
        for text in ["", "-", "=cmd()", "a\u{1b}[31m", "<b>", "a.b", &"x".repeat(45), &"X".repeat(45)] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
