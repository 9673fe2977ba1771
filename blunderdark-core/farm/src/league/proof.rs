//! Checks the proof that comes with an award: a board, or a list of guilds.

use alloc::{format, string::ToString, sync::Arc, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::Index,
    replay::{Log, Start},
    simulation::Seed,
    traits::require,
    values::{Digest, Name},
};
use serde_json::Value;

use super::territories;
use crate::{
    Command, Content, Farm,
    content::prize::Merit,
    entries::kind,
    league::{Board, LeagueError, contest::Submission, guild::Guild},
};

/// What a proof shows that a farm has earned.
pub(crate) struct Claim {
    /// The stamp of the prize in this contest.
    pub(crate) contest: Name,
    /// The stamp of the prize for the game that earned it.
    pub(crate) game: Name,
    /// How many times the prize was earned.
    pub(crate) times: u16,
}

/// The name by which a farm remembers that a contest or a game has given it a prize.
pub(super) fn stamp(source: impl fmt::Display, prize: Name) -> Name {
    Name::from_words(format_args!("award-{}", Digest::of(format!("{source} {prize}").as_bytes())))
}

/// Makes the command that gives a member of a guild the prize for holding a zone against the other `guilds`. The
/// command holds the guilds as its proof.
#[inline]
pub fn territory_award(guilds: &[Guild], prize: Name) -> Command {
    let contest = guilds.first().map_or(prize, |it| it.board().contest().id);
    Command::Award { prize, stamp: stamp(contest, prize), times: 1, proof: super::write(&guilds) }
}

/// Verifies a proof by replay, and finds what it earns the farm whose seed is `seed`.
pub(crate) fn claim(
    content: &Arc<Content>,
    prize: Index<kind::Event>,
    seed: Seed,
    proof: &str,
) -> Result<Claim, LeagueError> {
    let (id, terms) = (content.ids.events[prize], content.events[prize].earned.as_ref());
    let score = terms.map(|it| content.ids.resources[it.score]);
    let (board, members) = match terms.map(|it| it.by) {
        Some(Merit::Zone) => holders(content, score, proof)?,
        Some(Merit::First | Merit::Each | Merit::Total(_)) | None => (verified(content, proof)?, None),
    };
    let (contest, entries) = (board.contest(), board.best_entries());
    let column = score.map_or(Some(0), |score| contest.scores.iter().position(|&it| it == score));
    let column = column.ok_or(LeagueError::Unearned("the contest has another score"))?;
    let is_fair = terms.is_some_and(|it| it.by == Merit::First) || contest.begins_plainly(content);
    require(is_fair, || LeagueError::Unearned("the contest's games begin with a head start"))?;
    let score_of = |it: &Submission| it.scores.get(column).copied().unwrap_or_default();
    // In a contest with one beginning for all, the entries are games of their own, and any could be this player's.
    let is_own = |it: &&&Submission| {
        members.as_ref().is_none_or(|all| all.contains(&it.player))
            && (contest.seed.is_some() || seed_of(it) == Some(seed))
    };
    let own = entries.iter().filter(is_own).max_by_key(|it| score_of(it));
    let own = own.ok_or(LeagueError::Unearned("this farm has no entry"))?;
    let others = Vec::from_iter(entries.iter().filter(|it| it.player != own.player).map(|it| score_of(it)));
    let times = terms.filter(|it| it.by != Merit::Zone).map_or(1, |it| it.by.times(score_of(own), &others));
    Ok(Claim { contest: stamp(contest.id, id), game: stamp(own.hash, id), times })
}

fn verified(content: &Arc<Content>, json: &str) -> Result<Board, LeagueError> {
    let sent = Board::from_json(json)?;
    let mut board = Board::new(sent.contest().clone());
    board.merge(content, &sent).map(|()| board)
}

/// Verifies a list of guilds, and returns the board and the members of the one that holds a zone against the others.
fn holders(content: &Arc<Content>, zone: Option<Name>, json: &str) -> Result<(Board, Option<Vec<Name>>), LeagueError> {
    let sent = serde_json::from_str::<Vec<Value>>(json).map_err(|it| LeagueError::Malformed(it.to_string()))?;
    let verify = |sent: &Value| {
        let sent = Guild::from_json(&sent.to_string())?;
        let mut guild = Guild::new(sent.name(), sent.board().contest().clone());
        guild.merge(content, &sent).map(|()| guild)
    };
    let guilds = sent.iter().map(verify).collect::<Result<Vec<_>, _>>()?;
    let zones = territories(&guilds)?;
    let holder =
        guilds.iter().find(|it| guilds.len() > 1 && zone.is_some_and(|zone| zones.get(&zone) == Some(&it.name())));
    let holder = holder.ok_or(LeagueError::Unearned("no guild holds the zone against another"))?;
    Ok((holder.board().clone(), Some(holder.members().collect())))
}

/// The seed with which an entry's game began.
fn seed_of(entry: &Submission) -> Option<Seed> {
    let log = Log::<Farm, _>::open(entry.log.lines()).ok()?;
    if let &Start::New(seed, _) = log.heading().start() { Some(Seed(seed)) } else { None }
}
