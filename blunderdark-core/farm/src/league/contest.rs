//! Tournaments, leaderboards and common causes. Each is a board of logs that have been verified by replay.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use core::cmp::Reverse;

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    replay::{Log, LogError, Player, Start, Watcher},
    simulation::Seed,
    traits::{Ruleset, require},
    values::{Amount, Digest, Name, Span},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Command, Content, Farm, Setup,
    league::{LeagueError, VERSION, proof},
    rules::deed::Deed,
};

const MOST_ENTRIES: usize = 10_000;

/// The rules of a contest: which logs are eligible, and how they are scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Contest {
    pub(super) id: Name,
    fingerprint: Digest,
    revision: u32,
    /// The seed that every game must begin with, or `None` if any seed is allowed.
    pub(super) seed: Option<Seed>,
    setup: serde_json::Value,
    /// The days, counted from 0, on which scoring starts and by which the log must end.
    days: [u32; 2],
    pub(super) scores: Vec<Name>,
    trusts_documents: bool,
}

impl Contest {
    /// Creates a contest for new games with any seed that last at most `days` days. Each of `scores` is the id of a
    /// resource or a deed, and scores the amount by which it rose. The first decides the ranking, and the rest break
    /// ties.
    #[inline]
    pub fn new(content: &Content, id: Name, days: u32, scores: &[Name]) -> Result<Self, LeagueError> {
        if let Some(id) =
            scores.iter().find(|&&id| content.ids.resources.find(&id).is_none() && Deed::named(id).is_none())
        {
            return Err(LeagueError::Malformed(format!("`{id}` is neither a resource nor a deed")));
        }
        let (setup, scores) = (json!(Setup::default()), scores.to_vec());
        Ok(Self {
            id,
            fingerprint: content.fingerprint,
            revision: Farm::REVISION,
            seed: None,
            setup,
            days: [0, days],
            scores,
            trusts_documents: false,
        })
    }

    /// Requires every game to begin with this seed and setup, as in a tournament.
    #[inline]
    pub fn beginning(self, seed: u64, setup: &Setup) -> Self {
        Self { seed: Some(Seed(seed)), setup: json!(setup), ..self }
    }

    /// Counts only what is gained from this day of a game onwards, as for a season or an invasion.
    pub fn counting_from(self, day: u32) -> Self {
        Self { days: [day, self.days[1]], ..self }
    }

    /// Admits logs that contain a `settle` or an `award` command. A replay can't verify who issued those documents, so
    /// the host must.
    pub fn trusting_documents(self) -> Self {
        Self { trusts_documents: true, ..self }
    }

    /// Whether the contest's games begin with nothing that a new game lacks, apart from events such as a game mode.
    pub(super) fn begins_plainly(&self, content: &Content) -> bool {
        Setup::deserialize(&self.setup).is_ok_and(|it| it.is_plain(content))
    }

    /// The current value of each score: a resource's stock, or a deed's count.
    fn measure(&self, farm: &Farm) -> Vec<Amount> {
        let deeds = |id| Deed::named(id).map(|deed| Amount::whole(farm.world_ref().deeds[deed as usize].into()));
        self.scores.iter().map(|&id| farm.view().stock(id).or_else(|| deeds(id)).unwrap_or_default()).collect()
    }

    /// Checks that a log is eligible and replays it. Returns its scores and the hash of its last checkpoint.
    #[inline]
    fn verify(&self, content: &Arc<Content>, text: &str) -> Result<(Vec<Amount>, Digest), LeagueError> {
        let malformed = |error: &LogError| LeagueError::Malformed(error.to_string());

        let log = Log::<Farm, _>::open(text.lines())
            .map_err(|it| malformed(&it))?
            .transcribe()
            .map_err(|it| malformed(&it[0]))?;
        let is_of_this_data = [self.fingerprint, log.heading.fingerprint()] == [content.fingerprint; 2];
        require(is_of_this_data && (self.revision..=Farm::REVISION).contains(&log.heading.revision()), || {
            LeagueError::OtherData
        })?;
        // The setups are compared after parsing, because a later release may write a setup with more fields.
        let is_its_setup = |setup: &Setup| Setup::deserialize(&self.setup).is_ok_and(|own| json!(own) == json!(setup));
        let begins_right = matches!(log.heading.start(), Start::New(seed, setup) if self.seed.is_none_or(|it| it.0 == *seed) && is_its_setup(setup));
        require(begins_right, || LeagueError::Ineligible("it begins otherwise"))?;
        let has_documents = log.commands.iter().any(|(_, it)| it.is_external());
        require(self.trusts_documents || !has_documents, || LeagueError::Ineligible("it holds a receipt or an award"))?;

        let first = log.heading.begin(content.clone()).map_err(|it| malformed(&it))?;
        let mut opening = OpeningScores { contest: self, scores: (self.days[0] == 0).then(|| self.measure(&first)) };
        let mut player = Player::new(first).until(Span::days(self.days[1]));
        let playback = Log::<Farm, _>::open(text.lines())
            .map_err(|it| malformed(&it))?
            .play(&mut player, &mut opening)
            .map_err(|it| malformed(&it[0]))?;
        require(!player.has_stopped(), || LeagueError::Ineligible("it runs past the last day"))?;
        // A log from an earlier revision counts if its checkpoints still match. If they don't, the change of rules may
        // be the cause, so the log is not called forged.
        let is_promised = log.heading.is_verifiable_with(content);
        require(playback.is_verified(), || if is_promised { LeagueError::Forged } else { LeagueError::OtherData })?;
        let closing = self.measure(player.state());
        let gains = closing
            .iter()
            .zip(opening.scores.as_ref().unwrap_or(&closing))
            .map(|(&now, &then)| (now - then).max(Amount::ZERO));
        Ok((gains.collect(), log.checkpoints.last().map(|(_, it)| it.hash).unwrap_or_default()))
    }
}

/// Watches a replay, and records the scores on the day when counting begins.
struct OpeningScores<'a> {
    contest: &'a Contest,
    scores: Option<Vec<Amount>>,
}

impl Watcher<Farm> for OpeningScores<'_> {
    fn wants_hours(&self) -> bool {
        self.scores.is_none()
    }

    fn hour(&mut self, farm: &Farm) {
        if self.scores.is_none() && farm.tick() >= Span::days(self.contest.days[0]).in_ticks(Farm::TICKS_PER_MINUTE) {
            self.scores = Some(self.contest.measure(farm));
        }
    }
}

/// One verified log on a board. The derived order sorts a player's submissions from worst to best.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Submission {
    pub(super) player: Name,
    pub(super) scores: Vec<Amount>,
    pub(super) hash: Digest,
    pub(super) log: String,
}

/// A contest and the logs that have been entered in it. The entries are a set, so merging ignores order and duplicates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    version: u32,
    contest: Contest,
    entries: BTreeSet<Submission>,
}

/// A player's best entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Placing {
    /// The position on the board, from 1. Equal scores share a rank.
    pub rank: usize,
    /// The player who submitted the entry.
    pub player: Name,
    /// The entry's scores, in the order in which the contest lists them.
    pub scores: Vec<Amount>,
}

impl Board {
    /// A board with no entries.
    pub fn new(contest: Contest) -> Self {
        Self { version: VERSION, contest, entries: BTreeSet::new() }
    }

    /// The rules of the board's contest.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Replays a log and, if it is eligible and genuine, enters it on the board. Returns its scores.
    #[inline]
    pub fn submit(&mut self, content: &Arc<Content>, player: Name, log: &str) -> Result<Vec<Amount>, LeagueError> {
        if self.entries.len() >= MOST_ENTRIES {
            return Err(LeagueError::Ineligible("the board is full"));
        }
        let (scores, hash) = self.contest.verify(content, log)?;
        self.entries.insert(Submission { player, scores: scores.clone(), hash, log: log.into() });
        Ok(scores)
    }

    /// Adds the entries of another board of the same contest. Each new entry is verified, and if any fails, this board
    /// is left unchanged. To verify a board from elsewhere, merge it into an empty one.
    #[inline]
    pub fn merge(&mut self, content: &Arc<Content>, other: &Self) -> Result<(), LeagueError> {
        if self.contest != other.contest {
            return Err(LeagueError::Stranger);
        }
        let mut merged = self.clone();
        for entry in other.entries.difference(&self.entries) {
            merged.submit(content, entry.player, &entry.log)?;
            if !merged.entries.contains(entry) {
                return Err(LeagueError::Forged);
            }
        }
        *self = merged;
        Ok(())
    }

    /// Each player's best entry, in order of name.
    pub(super) fn best_entries(&self) -> Vec<&Submission> {
        let mut games = BTreeSet::new();
        let entries = self.entries.iter().filter(|it| games.insert(it.hash));
        entries.map(|it| (it.player, it)).gather::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Each player's best entry, highest first. If several players have entered the same game, it counts only for the
    /// one whose name sorts first.
    pub fn standings(&self) -> Vec<Placing> {
        let mut best = Vec::from_iter(self.best_entries().into_iter().map(|it| (it.player, &it.scores)));
        best.sort_by_key(|&(_, scores)| Reverse(scores));
        let placing = |&(player, scores): &(Name, &Vec<Amount>)| Placing {
            rank: 1 + best.partition_point(|it| it.1 > scores),
            player,
            scores: scores.clone(),
        };
        best.iter().map(placing).collect()
    }

    /// The sum of every player's best entry, for each score. A host can compare this with a shared goal, such as
    /// defeating a community boss or repelling an invasion.
    pub fn totals(&self) -> Amounts {
        self.totals_of(|_| true)
    }

    /// The sum of the best entries of the players who pass `counts`, for each score.
    pub(super) fn totals_of(&self, counts: impl Fn(Name) -> bool) -> Amounts {
        let standings = Vec::from_iter(self.standings().into_iter().filter(|it| counts(it.player)));
        let total = |index: usize| standings.iter().filter_map(|it| it.scores.get(index).copied()).sum();
        self.contest.scores.iter().enumerate().map(|(index, &id)| (id, total(index))).gather()
    }

    /// Makes the command that gives a farm `times` copies of a prize of this contest. The command holds the board as its
    /// proof, and a farm accepts it once, if the board shows that it earned the prize.
    #[inline]
    pub fn award(&self, prize: Name, times: u16) -> Command {
        Command::Award { prize, stamp: proof::stamp(self.contest.id, prize), times, proof: self.to_json() }
    }
}
