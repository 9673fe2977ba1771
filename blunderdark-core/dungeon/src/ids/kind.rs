//! One marker type for each list of the game data. The types have no values, and only keep the indices of different
//! lists apart.

/// Marks the index of a kind of room.
#[derive(Debug)]
pub(crate) enum Room {}

/// Marks the index of an upgrade or feature.
#[derive(Debug)]
pub(crate) enum Upgrade {}

/// Marks the index of a kind of inhabitant.
#[derive(Debug)]
pub(crate) enum Species {}

/// Marks the index of a status.
#[derive(Debug)]
pub(crate) enum Status {}

/// Marks the index of a kind of event.
#[derive(Debug)]
pub(crate) enum Event {}

/// Marks the index of a research project.
#[derive(Debug)]
pub(crate) enum Project {}

/// Marks the index of a milestone.
#[derive(Debug)]
pub(crate) enum Milestone {}

/// Marks the index of a terrain.
#[derive(Debug)]
pub(crate) enum Terrain {}

/// Marks the index of a role.
#[derive(Debug)]
pub(crate) enum Role {}

/// Marks the index of a kind of trap.
#[derive(Debug)]
pub(crate) enum Trap {}

/// Marks the index of a class of invader.
#[derive(Debug)]
pub(crate) enum Invader {}

/// Marks the index of a kind of invasion.
#[derive(Debug)]
pub(crate) enum Invasion {}

/// Marks the index of a way into the dungeon.
#[derive(Debug)]
pub(crate) enum EntryPoint {}

/// Marks the index of an objective of invaders.
#[derive(Debug)]
pub(crate) enum Objective {}

/// Marks the index of a bot or routine.
#[derive(Debug)]
pub(crate) enum Strategy {}

/// A pace of the game.
#[derive(Debug)]
pub(crate) enum Pace {}

/// A status that an invader can have.
#[derive(Debug)]
pub(crate) enum Affliction {}
