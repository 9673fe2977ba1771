//! The verbs of commands, and the filter by which a part of the legal commands is asked for.

use blunderdark_kernel::values::Name;

use crate::Command;

macro_rules! verbs {
    ($($verb:ident $key:literal)*) => {
        /// A kind of command other than a wait.
        #[derive(Clone, Copy)]
        pub(super) enum Verb { $($verb),* }

        /// The key of each [`Verb`] in JSON.
        pub(super) const KEYS: &[&str] = &[$($key),*];

        impl Verb {
            /// A new command doesn't compile until it is given a verb.
            fn of(command: &Command) -> Option<Self> {
                match command {
                    Command::Wait(_) => None,
                    $(Command::$verb { .. } => Some(Self::$verb),)*
                }
            }
        }
    };
}

verbs! {
    Build "build" Hallway "hallway" Connect "connect" Disconnect "disconnect" Upgrade "upgrade" Repair "repair"
    Demolish "demolish" Cancel "cancel" Recruit "recruit" Assign "assign" Unassign "unassign" Dismiss "dismiss"
    Prioritize "prioritize" Switch "switch" Use "use" Breed "breed" Research "research" Dig "dig" Link "link"
    Install "install" Uninstall "uninstall" Craft "craft" Fuse "fuse" Place "place" Lift "lift" Rally "rally"
    Surrender "surrender"
}

/// The commands that are wanted: those with some verbs, and perhaps only those that name one thing.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    /// A bit for each wanted [`Verb`].
    verbs: u32,
    of: Option<Name>,
}

const _: () = assert!(KEYS.len() <= u32::BITS as usize);

impl Filter {
    pub(super) const ALL: Self = Self { verbs: u32::MAX, of: None };

    /// Wants the verbs with these `keys`, or every verb if there are none.
    pub(super) fn new(keys: &[&str], of: Option<Name>) -> Self {
        let wanted = KEYS.iter().enumerate().filter(|(_, key)| keys.is_empty() || keys.contains(key));
        Self { verbs: wanted.fold(0, |verbs, (bit, _)| verbs | 1 << bit), of }
    }

    pub(super) fn without(self, verb: Verb) -> Self {
        Self { verbs: self.verbs & !(1 << verb as u32), ..self }
    }

    /// Whether any of these verbs is wanted.
    pub(super) fn wants(&self, verbs: &[Verb]) -> bool {
        verbs.iter().any(|&verb| self.verbs >> verb as u32 & 1 == 1)
    }

    /// Whether a command that names just these things could be wanted.
    pub(super) fn allows(&self, names: &[Name]) -> bool {
        self.of.as_ref().is_none_or(|of| names.contains(of))
    }

    pub(super) fn passes(&self, command: &Command) -> bool {
        Verb::of(command).is_some_and(|verb| self.wants(&[verb]))
            && (self.of.is_none() || command.concerns().contains(&self.of))
    }
}
