//! The nicknames by which events, refusals and breakdowns call zombies.

use alloc::{collections::BTreeMap, string::String};

use blunderdark_kernel::{collections::Gather, text::Names, values::Name};

use crate::state::{World, WorldRef};

impl World {
    /// The nickname of each zombie that has one, including a fallen zombie that could be brought back.
    pub(crate) fn nicknames(&self) -> BTreeMap<Name, String> {
        let all = self.zombies.iter().chain(self.war.fallen.iter().map(|it| &*it.0));
        all.filter_map(|it| Some((it.name, it.nickname.as_deref()?.into()))).gather()
    }
}

impl WorldRef<'_> {
    /// The names for the text of a query: those of the content, and the nicknames.
    pub(crate) fn player_names(self) -> Names {
        Names::new(self.content.glossary.clone(), self.nicknames())
    }
}
