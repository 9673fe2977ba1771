//! Names, which are the ids of content and of the things in a game.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    sync::Arc,
};
use core::{
    fmt::{self, Write},
    str::FromStr,
};

use arrayvec::ArrayString;
use unicode_normalization::char::compose;

use super::{Digest, TextError, written_as_text};

/// The most bytes in a name.
const LONGEST: usize = 44;

/// An id: lower-case words joined by hyphens, at most 44 bytes. It is stored inline, so a copy allocates nothing.
///
/// ```
/// # use blunderdark_kernel::values::Name;
/// assert_eq!("Dragon's Hoard".parse::<Name>()?, "dragons-hoard");
/// # Ok::<(), blunderdark_kernel::values::TextError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(ArrayString<LONGEST>);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Makes a name without validation, from text that is known to be in standard form. Long text is truncated.
    #[doc(hidden)]
    pub fn of(words: fmt::Arguments<'_>) -> Self {
        words.as_str().map_or_else(|| Self::cut(&alloc::fmt::format(words), LONGEST), |text| Self::cut(text, LONGEST))
    }

    fn cut(text: &str, length: usize) -> Self {
        let text = text[..text.floor_char_boundary(length)].trim_end_matches('-');
        Self(ArrayString::from(text).unwrap_or_default())
    }

    /// This name, truncated to leave room for a hyphen and any `u32`. A stem is the `kobold` of `kobold-3`.
    pub(crate) fn as_stem(&self) -> Self {
        Self::cut(self.as_str(), LONGEST - "-4294967295".len())
    }

    /// Replaces the stem of a numbered name such as `kobold-3`, if `stems` maps it to another.
    #[doc(hidden)]
    pub fn restemmed(&self, stems: &BTreeMap<Self, Self>) -> Option<Self> {
        let (stem, number) = self.as_str().rsplit_once('-').filter(|_| !stems.is_empty())?;
        let stem = stems.get(&Self::cut(stem, LONGEST)).filter(|_| number.parse::<u32>().is_ok())?;
        Some(Self::of(format_args!("{stem}-{number}")))
    }

    /// The name with a prefix, such as `room:crystal-mine`.
    #[doc(hidden)]
    pub fn after(&self, prefix: &str) -> String {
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

/// Hands out the names of the things in a game. No name is given twice, so a name that is kept after its owner has gone
/// can't come to mean something else.
///
/// The tables are copy-on-write: snapshots share them until a name is taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameRegistry {
    /// The last number used after each stem.
    pub(crate) counts: Arc<BTreeMap<Name, u32>>,
    /// The hashes of the names that the player chose.
    pub(crate) chosen: Arc<BTreeSet<Digest>>,
    /// The wrapping sum of `chosen`. The state hash uses it instead of the set when the set is large.
    pub(crate) sum: Digest,
}

impl NameRegistry {
    pub(crate) fn of(counts: Arc<BTreeMap<Name, u32>>, chosen: Arc<BTreeSet<Digest>>) -> Self {
        Self { sum: Digest(chosen.iter().fold(0, |sum, it| it.0.wrapping_add(sum))), counts, chosen }
    }

    fn choose(&mut self, name: Name) {
        if Arc::make_mut(&mut self.chosen).insert(name.key()) {
            self.sum.0 = self.sum.0.wrapping_add(name.key().0);
        }
    }

    /// Whether anything has ever had this name.
    pub fn has_given(&self, name: &Name) -> bool {
        let was_counted = |(stem, number): (&str, &str)| {
            let last = self.counts.get(&Name::cut(stem, LONGEST)).copied().unwrap_or(0);
            !number.starts_with('0') && number.parse().is_ok_and(|number: u32| number <= last)
        };
        self.chosen.contains(&name.key()) || name.as_str().rsplit_once('-').is_some_and(was_counted)
    }

    /// Proposes the next free name with this stem, such as `goblin-3`. Nothing changes until [`NameRegistry::take`].
    pub fn next(&self, stem: Name, in_use: impl Fn(&Name) -> bool) -> Naming {
        let stem = stem.as_stem();
        let mut number = self.counts.get(&stem).copied().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let mut name = stem;
            // The stem was cut so that any number fits.
            let _ = write!(name.0, "-{number}");
            if !self.chosen.contains(&name.key()) && !in_use(&name) {
                return Naming { stem, number, next: name, chosen: None };
            }
        }
    }

    /// Moves the counter of each old stem to its new stem, unless that has a counter already. Returns the stems that
    /// moved.
    pub(crate) fn move_stems(&mut self, stems: &BTreeMap<Name, Name>) -> BTreeMap<Name, Name> {
        let mut moved = BTreeMap::new();
        for (&old, &new) in stems {
            if let Some(&count) = self.counts.get(&old).filter(|_| !self.counts.contains_key(&new)) {
                Arc::make_mut(&mut self.counts).remove(&old);
                Arc::make_mut(&mut self.counts).insert(new, count);
                moved.insert(old, new);
            }
        }
        moved
    }

    /// The name that a thing has after its stem has moved: `new`, unless the player has chosen either name for
    /// something.
    pub(crate) fn rename(&mut self, old: Name, new: Name) -> Name {
        if self.chosen.contains(&new.key()) {
            self.choose(old);
        }
        if self.chosen.contains(&old.key()) { old } else { new }
    }

    /// Marks a name as used, and returns it.
    ///
    /// Choosing the very name that was proposed leaves the same state as choosing none. That lets a log spell out every
    /// name without changing the hash.
    pub fn take(&mut self, naming: Naming) -> Name {
        let name = naming.name();
        if name == naming.next {
            Arc::make_mut(&mut self.counts).insert(naming.stem, naming.number);
        } else {
            self.choose(name);
        }
        name
    }
}

/// A name that is proposed for something new, but not yet taken: the next numbered name, or the player's choice.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    stem: Name,
    number: u32,
    next: Name,
    chosen: Option<Name>,
}

impl Naming {
    /// Uses the `chosen` name, if there is one, instead of the numbered name.
    pub fn unless(self, chosen: Option<Name>) -> Self {
        Self { chosen, ..self }
    }

    /// The name that the new thing will have.
    pub fn name(&self) -> Name {
        self.chosen.unwrap_or(self.next)
    }
}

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

    #[test]
    fn numbering_skips_a_name_that_was_chosen() {
        let mut registry = NameRegistry::default();
        registry.take(registry.next(name("imp"), |_| false).unless(Some(name("goblin-1"))));
        assert_eq!(registry.take(registry.next(name("goblin"), |_| false)), "goblin-2");
        let given = ["goblin-1", "goblin-2", "goblin-3", "imp-1"].map(|text| registry.has_given(&name(text)));
        assert_eq!(given, [true, true, false, false]);
    }

    #[test]
    fn the_longest_stem_still_takes_a_number() {
        assert!(NameRegistry::default().next(name(&"é".repeat(22)), |_| false).name().as_str().ends_with("é-1"));
    }
}
