//! Guilds, and the zones that they hold.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    values::{Amount, Name},
};
use serde::{Deserialize, Serialize};

use crate::{
    Content,
    league::{Board, Contest, LeagueError, VERSION},
};

/// A guild's log: its members, and what they have contributed to a contest whose scores are zones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guild {
    version: u32,
    name: Name,
    /// How many times each player has joined or left. An odd count means a member. A merge keeps the higher count, so
    /// copies converge in any order (a causal-length set).
    moves: BTreeMap<Name, u32>,
    board: Board,
}

impl Guild {
    /// A guild with no members.
    pub fn new(name: Name, contest: Contest) -> Self {
        Self { version: VERSION, name, moves: BTreeMap::new(), board: Board::new(contest) }
    }

    /// The guild's name.
    pub fn name(&self) -> Name {
        self.name
    }

    /// The current members, in order of name.
    pub fn members(&self) -> impl Iterator<Item = Name> {
        self.moves.iter().filter(|(_, moves)| *moves % 2 == 1).map(|(&player, _)| player)
    }

    fn has(&self, player: Name) -> bool {
        self.moves.get(&player).is_some_and(|moves| moves % 2 == 1)
    }

    /// Makes a player a member.
    pub fn join(&mut self, player: Name) {
        *self.moves.entry(player).or_default() |= 1;
    }

    /// Removes a member. The player's contributions stop counting, unless they join again.
    pub fn leave(&mut self, player: Name) {
        self.moves.entry(player).and_modify(|moves| *moves = moves.wrapping_add(*moves % 2));
    }

    /// Replays a member's log and, if it is eligible and genuine, enters it on the guild's board.
    #[inline]
    pub fn contribute(&mut self, content: &Arc<Content>, player: Name, log: &str) -> Result<(), LeagueError> {
        if self.has(player) { self.board.submit(content, player, log).map(drop) } else { Err(LeagueError::Stranger) }
    }

    /// Merges another copy of this guild into this one: its members, and its entries as [`Board::merge`] does.
    #[inline]
    pub fn merge(&mut self, content: &Arc<Content>, other: &Self) -> Result<(), LeagueError> {
        if self.name != other.name {
            return Err(LeagueError::Stranger);
        }
        self.board.merge(content, &other.board)?;
        for (&player, &moves) in &other.moves {
            let own = self.moves.entry(player).or_default();
            *own = moves.max(*own);
        }
        Ok(())
    }

    /// The board of the logs that members have contributed.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// Maps each zone to the guild that holds it, which is the guild with the largest contribution. Nobody holds a zone in
/// a tie. A player who is in several of these guilds counts for none of them.
pub fn territories(guilds: &[Guild]) -> Result<BTreeMap<Name, Name>, LeagueError> {
    if guilds.windows(2).any(|pair| pair[0].board.contest() != pair[1].board.contest()) {
        return Err(LeagueError::Stranger);
    }
    let mut claims = BTreeMap::<Name, Vec<(Amount, Name)>>::new();
    for guild in guilds {
        let is_loyal = |player| guilds.iter().all(|it| it.has(player) == (it.name == guild.name));
        guild
            .board
            .totals_of(is_loyal)
            .into_iter()
            .for_each(|(zone, total)| claims.entry(zone).or_default().push((total, guild.name)));
    }
    let holders = claims.into_iter().filter_map(|(zone, claims)| {
        let &(most, holder) = claims.iter().max()?;
        (most > Amount::ZERO && claims.iter().all(|&(total, other)| total < most || other == holder))
            .then_some((zone, holder))
    });
    Ok(holders.gather())
}
