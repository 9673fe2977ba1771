//! The dungeon's rules, played on the built-in game data through the public interface.
//!
//! Every expected number is worked out by hand, beside the test. Unless a test says otherwise the pace is `brisk` and
//! it is day 1 at 08:00, so it is daytime in the Season of Growth, when the world multiplies Food by 1.95 (+25% day,
//! +50% season, +20% floor 1) and Corruption by 0.9 (floor 1). An *ordinary* worker has a factor of 1: a lone Goblin in
//! a Mine, or a lone Kobold anywhere else.

mod game;
mod setting;

mod accounts;
mod altar;
mod bots;
mod building;
mod caches;
mod calendar;
mod causes;
mod crystal_mine;
mod fear;
mod goblin;
mod hallways;
mod hunger;
mod imp;
mod invariants;
mod invasions;
mod kobold;
mod later_rooms;
mod luck;
mod marching;
mod mushroom_grove;
mod myconid;
mod outlook;
mod paces;
mod partial_queries;
mod pitfalls;
mod positions;
mod previews;
mod production;
mod queries;
mod refusals;
mod research;
mod resources;
mod setup;
mod shadow_library;
mod skeleton;
mod slime;
mod spawning_pool;
mod stone_elemental;
mod strategies;
mod timeline;
mod unlocks;
mod verification;
