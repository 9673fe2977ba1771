//! Play between farms, by exchanging documents: snapshots, squads, receipts, boards and guilds.
//!
//! The core has no network code. It makes the documents, verifies them by replay and merges them, and the host program
//! carries them between players as JSON. The host must also authenticate players and decide whether to trust their
//! clocks.
//!
//! ```
//! use blunderdark_core::{Reason, Ruleset, farm::{Command, Farm, league}, step};
//!
//! // A rival is a farm that a bot has played, so no second player is needed.
//! let content = blunderdark_gamedata::content::<Farm>();
//! let [ash, birch] =
//!     [1, 2].map(|seed| league::Rival::grow(content.clone(), "warlord".parse().unwrap(), seed, 20).unwrap());
//! let birch = step(birch.into_farm(), &[Command::Publish("birch".parse()?)]);
//! let squad = ash.farm().report().zombies.iter().filter(|it| it.at.is_some()).take(3).map(|it| it.name).collect();
//! let ash = step(ash.into_farm(), &[Command::Sleep, Command::muster("ash".parse()?, squad)]);
//!
//! // The host draws the seed only now that the squad is fixed.
//! let receipt = league::raid(&content, birch.view().snapshot().unwrap(), ash.view().squad().unwrap(), 7)?;
//! let settle = Command::Settle(receipt.to_json());
//! let birch = step(birch, &[settle.clone()]);
//! assert_eq!(birch.report().last_battle.unwrap().target, "ash");
//! assert_eq!(birch.check(&settle).unwrap_err().code(), "bad-receipt");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The functions here that read or write documents and logs are `#[inline]`, which makes rustc compile them only in a program that
// calls them. Their serde code would otherwise be over a quarter of this crate's machine code.

mod contest;
mod guild;
mod proof;
mod raid;
mod rival;
pub(crate) mod v1;

use alloc::string::{String, ToString};

use blunderdark_kernel::values::{Digest, read_json};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

pub use self::{
    contest::{Board, Contest, Placing},
    guild::{Guild, territories},
    proof::territory_award,
    raid::{Receipt, Snapshot, Squad, raid},
    rival::Rival,
};

pub(crate) use self::proof::claim;

/// The version of the format of every document.
pub(crate) const VERSION: u32 = 2;

/// The revision of the ruleset in which the rules of a raid last changed. A snapshot can be raided only while this
/// number is the one that it was published with.
pub(crate) const RAID_REVISION: u32 = 2;

/// Why a document is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LeagueError {
    /// The text is not a document of the expected kind, or holds values that no game could have produced.
    #[error("it can't be read: {0}")]
    Malformed(String),
    /// The document has a format version that this release does not read.
    #[error("this release reads documents up to version {VERSION}, not {0}")]
    Version(u32),
    /// The document was made with other game data, or by another revision of the rules.
    #[error("it was made with other game data")]
    OtherData,
    /// Replaying the document does not give the result that it claims.
    #[error("playing it again gives another result")]
    Forged,
    /// The document is about another farm, squad, contest or guild.
    #[error("it is about something else, or has been settled")]
    Stranger,
    /// The document has been applied already.
    #[error("it has been applied already")]
    Repeated,
    /// A log breaks a rule of the contest.
    #[error("it breaks the rules of the contest: {0}")]
    Ineligible(&'static str),
    /// The squad and the snapshot of a raid are of one farm, or have the same name.
    #[error("a farm can't raid itself, or one that has its name")]
    OwnFarm,
    /// An award's proof does not earn its prize.
    #[error("the prize is not earned: {0}")]
    Unearned(&'static str),
}

fn write(document: &impl Serialize) -> String {
    // Serialization can fail only on a map key that is not a string, and no document has one.
    serde_json::to_string(document).unwrap_or_default()
}

/// Checks a document's version and then parses it. `upgrade` migrates the JSON of version 1.
fn read<T: DeserializeOwned>(json: &str, upgrade: fn(&mut Value)) -> Result<T, LeagueError> {
    #[derive(Deserialize)]
    struct Label {
        version: u32,
    }
    let (json, malformed) =
        (json.trim_start_matches('\u{feff}'), |error: serde_json::Error| LeagueError::Malformed(error.to_string()));
    match read_json::<Label>(json.as_bytes()).map_err(malformed)?.version {
        VERSION => read_json(json.as_bytes()).map_err(malformed),
        1 => {
            let mut document = read_json(json.as_bytes()).map_err(malformed)?;
            upgrade(&mut document);
            read_json(document.to_string().as_bytes()).map_err(malformed)
        }
        other => Err(LeagueError::Version(other)),
    }
}

/// Gives each document type its JSON methods and its digest.
macro_rules! documents {
    ($($name:ident $upgrade:ident)*) => {$(
        impl $name {
            /// The document as one line of JSON.
            #[inline]
            pub fn to_json(&self) -> String {
                write(self)
            }

            /// Parses the document from JSON. This does not verify that its contents are genuine.
            #[inline]
            pub fn from_json(json: &str) -> Result<Self, LeagueError> {
                read(json, v1::$upgrade)
            }

            /// A hash of the document's JSON, in the current version of the format.
            #[inline]
            pub fn digest(&self) -> Digest {
                Digest::of(self.to_json().as_bytes())
            }
        }
    )*};
}

documents!(Snapshot snapshot Squad squad Receipt receipt Board board Guild guild);
