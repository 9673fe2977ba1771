//! Which pace a new game has.

use blunderdark_kernel::{
    content::{DocPath, Index, Validator},
    values::Name,
};

use super::Setup;
use crate::{content::Content, ids::kind};

impl Setup {
    pub(crate) fn at_pace(pace: Name) -> Self {
        Self { pace: Some(pace), ..Self::default() }
    }

    pub(crate) fn in_old_file(self) -> Self {
        Self { is_old: true, ..self }
    }

    pub(crate) fn with_explicit_pace(&self, content: &Content) -> Self {
        let pace = self.pace.or_else(|| self.implied_pace(content).map(|it| content.ids.paces[it]));
        Self { pace, is_old: false, ..self.clone() }
    }

    /// Returns the game's pace, after reporting one that the data lacks.
    pub(super) fn pace(&self, content: &Content, validator: &mut Validator) -> Option<Index<kind::Pace>> {
        let named = self.pace.and_then(|id| content.ids.paces.resolve(id, DocPath::Top.field("pace"), validator));
        named.or_else(|| self.implied_pace(content))
    }

    fn implied_pace(&self, content: &Content) -> Option<Index<kind::Pace>> {
        if self.is_old { content.chosen_pace.or_else(|| content.pace_of_old_files()) } else { content.pace }
    }
}
