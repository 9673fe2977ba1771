//! The saved state of a rule: its roll counter, cooldown, timer and switch.

use crate::values::Tick;

/// The state of one rule for one holder. It is kept while the holder lacks the rule, so losing and regaining a rule
/// can't repeat a roll or reset a cooldown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleState {
    /// How many generators the rule has used. It is the counter in the key of its [`Dice`](super::Dice).
    pub rolls: u32,
    /// When the rule's cooldown ends.
    pub ready: Tick,
    /// When the rule next takes effect, if it repeats and the holder has it now.
    pub due: Option<Tick>,
    /// Whether the rule's switch is in the opposite of its starting position.
    pub flipped: bool,
}

impl RuleState {
    /// Whether this is the default state, which need not be saved. Most states have a timer, so that is tested first.
    #[inline]
    pub fn is_default(&self) -> bool {
        self.due.is_none() && *self == Self::default()
    }

    /// Increments the roll counter, and returns its new value.
    pub fn next_counter(&mut self) -> u32 {
        self.rolls = self.rolls.wrapping_add(1);
        self.rolls
    }
}
