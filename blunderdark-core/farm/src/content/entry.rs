//! How an entry is written in the game data: its common header, and the trait that compiles it.

use blunderdark_kernel::{
    content::{DocPath, Index},
    text::Meta,
    values::Name,
};

use crate::{
    entries::{Compiler, Holder},
    rules::rule::RuleDef,
};

/// Declares the written form of an entry. It adds the fields `id`, `name`, `plural`, `description`, `tags` and `meta`,
/// and also `rules` if the name is followed by `with rules`.
macro_rules! entries {
    ($($(#[$meta:meta])* $name:ident $(with $rules:ident)? { $($fields:tt)* })*) => {$(
        $crate::entries::written! {
            $(#[$meta])*
            $name {
                /// The id that game data and commands use for this entry. It is unique within its list.
                id: blunderdark_kernel::values::Name,
                /// The name that players see. By default it is made from the id.
                name: Option<alloc::string::String>,
                /// The name of several, if the regular English plural would be wrong.
                plural: Option<alloc::string::String>,
                /// A description for players, which the glossary lists.
                description: Option<alloc::string::String>,
                /// Other words that select this entry wherever ids or tags are accepted, as in `is`.
                #[serde(default)]
                tags: alloc::vec::Vec<blunderdark_kernel::values::Name>,
                /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
                meta: Option<blunderdark_kernel::text::Meta>,
                $(
                    /// The rules that apply to whatever has this entry.
                    #[serde(default)]
                    $rules: alloc::vec::Vec<$crate::rules::rule::RuleDef>,
                )?
                $($fields)*
            }
        }

        impl $crate::content::entry::HasHeader for $name {
            fn header(&self) -> $crate::content::entry::EntryHeader<'_> {
                let rules = [$(self.$rules.as_slice(),)? &[]][0];
                let (name, description, meta) = (self.name.as_deref(), self.description.as_deref(), self.meta.as_ref());
                let (plural, tags) = (self.plural.as_deref(), &self.tags);
                $crate::content::entry::EntryHeader { id: self.id, name, plural, description, tags, meta, rules }
            }
        }
    )*};
}
pub(crate) use entries;

/// The fields that the definitions of all entries share.
pub(crate) struct EntryHeader<'a> {
    pub(crate) id: Name,
    pub(crate) name: Option<&'a str>,
    pub(crate) plural: Option<&'a str>,
    pub(crate) description: Option<&'a str>,
    pub(crate) tags: &'a [Name],
    pub(crate) meta: Option<&'a Meta>,
    pub(crate) rules: &'a [RuleDef],
}

impl EntryHeader<'_> {
    /// A header that has nothing but an id.
    pub(crate) fn bare(id: Name) -> Self {
        Self { id, name: None, plural: None, description: None, tags: &[], meta: None, rules: &[] }
    }
}

/// Gives access to the shared fields of an entry's definition. The `entries!` macro implements it.
pub(crate) trait HasHeader {
    fn header(&self) -> EntryHeader<'_>;
}

/// An entry as it is written.
pub(crate) trait EntryDef: HasHeader {
    /// The marker type that indices into this list carry.
    type Kind;
    /// The entry in the form that a game uses.
    type Compiled;

    /// Returns the kind of thing that has this entry, and so holds its rules.
    fn holder(&self, _index: Index<Self::Kind>) -> Holder {
        Holder::Farm
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Self::Compiled;
}
