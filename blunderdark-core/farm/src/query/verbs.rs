//! Lists a part of the legal commands: those with some verbs, or those that concern one thing.

use alloc::vec::Vec;

use blunderdark_kernel::values::Name;

use crate::{
    Command,
    bot::budget::Budget,
    content::strategy::{Criteria, Verb},
    entries::SubjectKind,
    play::commands,
    query::legal,
    state::WorldRef,
};

/// The keys, in JSON, of the commands that can be listed as legal.
pub(super) const KEYS: &[&str] = &[
    "walk",
    "build",
    "move",
    "upgrade",
    "repair",
    "demolish",
    "cancel",
    "open",
    "shut",
    "restock",
    "clear",
    "pave",
    "expand",
    "plant",
    "water",
    "fertilise",
    "harvest",
    "uproot",
    "pet",
    "feed",
    "release",
    "order",
    "equip",
    "unequip",
    "buy",
    "sell",
    "craft",
    "use",
    "learn",
    "research",
    "mutate",
    "fuse",
    "scout",
    "siege",
    "rush",
    "fight",
    "reinforce",
    "retreat",
    "cast",
    "travel",
    "return",
    "enter",
    "explore",
    "pull",
    "sacrifice",
    "publish",
    "withdraw",
    "muster",
    "prestige",
];

/// What the commands of one of a bot's verbs can concern.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Nothing,
    /// Only the zombie, crop or building that the verb is done to.
    Subject,
    /// Something else as well, such as a lab.
    More,
}

/// The keys of the commands that a bot's verb gives, and what those commands can concern.
fn describe(verb: Verb) -> (&'static [&'static str], Reach) {
    use {Reach::*, Verb::*};
    match verb {
        Walk => (&["walk"], Nothing),
        Build => (&["build"], Nothing),
        Move => (&["move"], Subject),
        Upgrade => (&["upgrade"], Subject),
        Repair => (&["repair"], Subject),
        Demolish => (&["demolish"], Subject),
        Cancel => (&["cancel"], Subject),
        Open => (&["open"], Subject),
        Shut => (&["shut"], Subject),
        Restock => (&["restock"], Subject),
        Clear => (&["clear"], Nothing),
        Pave => (&["pave"], Nothing),
        Expand => (&["expand"], Nothing),
        Plant => (&["plant"], Subject),
        Water => (&["water"], Subject),
        Fertilise => (&["fertilise"], Subject),
        Harvest => (&["harvest"], Subject),
        Uproot => (&["uproot"], Subject),
        Pet => (&["pet"], Subject),
        Feed => (&["feed"], Subject),
        Release => (&["release"], Subject),
        Roam | Follow | Patrol | Store | Enlist | Discharge => (&["order"], Subject),
        Attend => (&["order"], More),
        Equip => (&["equip"], Subject),
        Unequip => (&["unequip"], Subject),
        Buy => (&["buy"], Nothing),
        Sell => (&["sell"], Nothing),
        Craft => (&["craft"], More),
        Use => (&["use"], More),
        Learn => (&["learn"], Nothing),
        Research => (&["research"], More),
        Mutate => (&["mutate"], More),
        Fuse => (&["fuse"], More),
        Scout => (&["scout"], Nothing),
        Siege => (&["siege", "rush"], Nothing),
        Fight => (&["fight"], Nothing),
        Reinforce => (&["reinforce"], Nothing),
        Retreat => (&["retreat"], Nothing),
        Cast => (&["cast"], Nothing),
        Travel => (&["travel"], Nothing),
        Return => (&["return"], Nothing),
        Enter => (&["enter"], Nothing),
        Explore => (&["explore", "pull"], Nothing),
        Sacrifice => (&["sacrifice"], Subject),
        Publish => (&["publish", "withdraw"], Nothing),
        Muster => (&["muster"], Nothing),
        Prestige => (&["prestige"], Nothing),
        Random | Sleep | Offline | Withdraw | Rush | Watch | Stash => (&[], Nothing),
    }
}

/// Implements [`View::legal_commands_of`](crate::View::legal_commands_of).
pub(super) fn legal_commands(world: WorldRef<'_>, wanted: &[&str], of: Option<Name>) -> Vec<Command> {
    let (criteria, budget) = (Criteria::default(), Budget::whole(world));
    let is_wanted = |key: &&str| wanted.is_empty() || wanted.contains(key);
    let is_zombie = of.is_some_and(|name| world.lookup().zombie(name).is_ok());
    let mut found = Vec::new();
    for &verb in Verb::ALL {
        let (keys, reach) = describe(verb);
        if !keys.iter().any(is_wanted) || of.is_some() && reach == Reach::Nothing {
            continue;
        }
        let mut names = legal::subjects(world, verb, &criteria);
        let is_same_kind = is_zombie == (verb.subject_kind() == Some(SubjectKind::Zombie));
        if let Some(of) = of.filter(|_| reach == Reach::Subject || is_same_kind && verb != Verb::Fuse) {
            names.retain(|&it| it == of);
        }
        let fits = |command: &Command| {
            let has_second_key = matches!(command, Command::Rush { .. } | Command::Pull(_) | Command::Withdraw);
            let is_parent = |name| matches!(command, Command::Fuse { parents, .. } if parents.contains(&name));
            is_wanted(&keys[usize::from(has_second_key)])
                && of.is_none_or(|name| command.concerns().contains(&of) || is_parent(name))
                && commands::affordable_plan(world, command).is_ok()
        };
        found.extend(legal::candidates_among(world, verb, &criteria, &budget, &names).into_iter().filter(fits));
    }
    found
}
