//! Each strategy of defence does clearly better than the same rooms, creatures and traps laid out with no plan.

use blunderdark_core::{
    Amount, Ruleset,
    dungeon::{Dungeon, Fact},
};
use serde_json::{Value, json};

use crate::game::{Game, name, parse};

const SEEDS: u64 = 40;

/// What a layout has come to over all the seeds.
#[derive(Debug, Default)]
struct Record {
    held: u64,
    gold_lost: Amount,
}

fn set_up(setup: &Value, seed: u64) -> Result<Dungeon, String> {
    let setup = serde_json::from_value(setup.clone()).expect("it is a setup");
    Dungeon::set_up(blunderdark_gamedata::content::<Dungeon>(), seed, &setup).map_err(|it| format!("{it:?}"))
}

/// Lays out what a plan has with no plan, by trial and error.
struct Scatterer {
    setup: Value,
    /// The state of a linear congruential generator.
    random: u64,
}

impl Scatterer {
    /// Draws layouts until one has space for everything.
    fn scatter(plan: &Value, seed: u64) -> Value {
        let mut it = Self { setup: Value::Null, random: seed };
        (0..100).find_map(|_| it.draw_layout(plan)).expect("some layout has space");
        it.setup
    }

    /// Each room goes on a random tile, and is joined to a random earlier room. Each creature and trap then goes in a
    /// random room or hallway that has space for it.
    fn draw_layout(&mut self, plan: &Value) -> Option<()> {
        self.setup = plan.clone();
        let [rooms, inhabitants, traps, ..] = ["rooms", "inhabitants", "traps", "doors", "hallways", "links"]
            .map(|list| std::mem::replace(&mut self.setup[list], json!([])).as_array().cloned().unwrap_or_default());
        let floors = plan["floors"].as_array().map_or(1, Vec::len);
        let mut hosts = vec![json!("altar")];
        for mut room in rooms {
            self.add(|it| {
                (room["at"], room["floor"]) = (json!([it.below(20), it.below(20)]), json!(1 + it.below(floors)));
                let (from, to) = (&room["as"], &hosts[it.below(hosts.len())]);
                let ways = [
                    ("doors", json!([from, to])),
                    ("hallways", json!({"from": from, "to": to})),
                    ("links", json!({"kind": "stairs", "from": from, "to": to})),
                ];
                Vec::from(ways.map(|way| vec![("rooms", room.clone()), way]))
            })?;
            hosts.push(room["as"].clone());
        }
        let places = set_up(&self.setup, 0).expect("it is valid").report().rooms;
        for (list, things) in [("inhabitants", inhabitants), ("traps", traps)] {
            for mut thing in things {
                self.add(|it| {
                    thing["room"] = json!(places[it.below(places.len())].name);
                    vec![vec![(list, thing.clone())]]
                })?;
            }
        }
        Some(())
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize % bound
    }

    /// Draws alternatives, each of them items to append to the setup's lists, until one leaves the setup valid.
    fn add(&mut self, mut draw: impl FnMut(&mut Self) -> Vec<Vec<(&'static str, Value)>>) -> Option<()> {
        for _ in 0..300 {
            for items in draw(self) {
                let mut setup = self.setup.clone();
                items.into_iter().for_each(|(list, item)| setup[list].as_array_mut().expect("it is a list").push(item));
                if set_up(&setup, 0).is_ok() {
                    self.setup = setup;
                    return Some(());
                }
            }
        }
        None
    }
}

fn play(layout: impl Fn(u64) -> Value) -> Record {
    let mut record = Record::default();
    for seed in 0..SEEDS {
        let mut game = Game::of(set_up(&layout(seed), seed).expect("the setup is valid"));
        let report = game.wait("12h").report();
        record.held += u64::from(matches!(report.last_invasion[0], Fact::Slain | Fact::Routed | Fact::Outlasted));
        // Nothing here spends Gold, so all that goes is stolen.
        let losses = report.ledger[&name("gold")].spending.values();
        record.gold_lost += losses.map(|it| it.to_string().parse::<Amount>().expect("it is an amount")).sum();
    }
    record
}

/// Plays a raid by `party` against a plan, whose entrance is the room `gate`, and then against no plan.
fn compare(party: &str, plan: &str) -> [Record; 2] {
    let mut plan: Value = parse(plan);
    (plan["pace"], plan["quiet"]) = (json!("brisk"), json!(true));
    plan["invasion"] = parse(&format!("{{kind: raid, entry: surface-entrance, party: [{party}]}}"));
    assert_eq!(set_up(&plan, 0).expect("the plan is valid").report().entrance, "gate");
    [play(|_| plan.clone()), play(|seed| Scatterer::scatter(&plan, seed))]
}

/// Asserts that a plan holds more often than no plan, by at least a quarter of the games.
#[track_caller]
fn assert_holds_more_often(party: &str, plan: &str) {
    let [planned, unplanned] = compare(party, plan);
    assert!(planned.held >= unplanned.held + SEEDS / 4, "{planned:?} against {unplanned:?}");
}

const FIVE: &str = "warrior, rogue, cleric, ranger, mage";
/// The largest party that a raid can have. A small one is no match for two rulers, wherever they are posted.
const FIFTEEN: &str = "warrior, warrior, warrior, warrior, paladin, paladin, rogue, rogue, rogue, cleric, cleric,
    ranger, ranger, mage, mage";

#[test]
fn a_trap_maze() {
    // One way winds all round the floor, through layers of traps and a frightening room.
    let plan = "
        rooms:
          - {as: gate, kind: crystal-mine, at: [3, 0]}
          - {as: corner, kind: crystal-mine, at: [17, 0]}
          - {as: bend, kind: torture-chamber, at: [17, 14]}
          - {as: turn, kind: spawning-pool, at: [4, 17]}
        hallways:
          - {as: outer, from: gate, to: corner}
          - {as: side, from: corner, to: bend}
          - {as: middle, from: bend, to: turn}
          - {as: inner, from: turn, to: altar}";
    let layer = ["arrow-trap", "pit-trap", "spike-trap", "poison-gas-trap", "fear-glyph"];
    let traps = ["outer", "side", "middle", "inner"].map(|room| layer.map(|kind| json!({"kind": kind, "room": room})));
    assert_holds_more_often(FIVE, &format!("{plan}\n        traps: {}", json!(traps.as_flattened())));
}

#[test]
fn a_monster_army() {
    // Everyone is in a Barracks just inside the entrance.
    let plan = "
        resources: {corruption: 10}
        rooms:
          - {as: gate, kind: crystal-mine, at: [16, 6]}
          - {as: barracks, kind: barracks, at: [12, 8]}
          - {as: yard, kind: training-grounds, at: [8, 11]}
          - {as: pool, kind: spawning-pool, at: [6, 8]}
        hallways: [{from: barracks, to: altar}]
        doors: [[gate, barracks], [yard, altar], [pool, altar]]
        inhabitants:
          - {kind: orc, room: barracks}
          - {kind: gargoyle, room: barracks}
          - {kind: skeleton, room: barracks}
          - {kind: skeleton, room: barracks}";
    assert_holds_more_often(FIVE, plan);
}

#[test]
fn fear_tactics() {
    // The only way leads through rooms of ever greater fear, the last with a Wraith in it.
    let plan = "
        resources: {corruption: 10}
        rooms:
          - {as: gate, kind: dark-forge, at: [17, 0]}
          - {as: pits, kind: breeding-pits, at: [16, 6]}
          - {as: chamber, kind: torture-chamber, at: [16, 13]}
          - {as: library, kind: shadow-library, at: [8, 14]}
        hallways:
          - {from: gate, to: pits}
          - {from: pits, to: chamber}
          - {from: chamber, to: library}
          - {from: library, to: altar}
        inhabitants: [{kind: wraith, room: library}]";
    assert_holds_more_often(FIVE, plan);
}

#[test]
fn a_magical_defence() {
    // Glyphs and a summoned Demon stand before a Nexus, where a Lich and a Beholder draw on its power.
    let plan = "
        floors: [[ley-line]]
        rooms:
          - {as: gate, kind: crystal-mine, at: [17, 0]}
          - {as: circle, kind: summoning-circle, at: [17, 8]}
          - {as: nexus, kind: ley-line-nexus, at: [11, 8]}
        hallways: [{as: outer, from: gate, to: circle}, {as: inner, from: circle, to: nexus}]
        doors: [[nexus, altar]]
        inhabitants:
          - {kind: demon, room: circle, statuses: [summoned]}
          - {kind: lich, room: nexus}
          - {kind: beholder, room: nexus}
        traps: [{kind: rune-ward, room: outer}, {kind: rune-ward, room: outer}, {kind: summoning-glyph, room: inner}]";
    assert_holds_more_often(FIFTEEN, plan);
}

#[test]
fn a_fortress_with_a_chokepoint_and_a_decoy() {
    // A Soul Well lures them down a dead end. The Altar and the Vault lie behind one guarded hallway.
    let plan = "
        rooms:
          - {as: gate, kind: crystal-mine, at: [0, 0]}
          - {as: yard, kind: spawning-pool, at: [12, 1]}
          - {as: fork, kind: crystal-mine, at: [17, 6]}
          - {as: decoy, kind: soul-well, at: [16, 17]}
          - {as: vault, kind: treasure-vault, at: [5, 8]}
        hallways:
          - {from: gate, to: yard}
          - {from: yard, to: fork}
          - {from: fork, to: decoy}
          - {as: choke, from: fork, to: altar}
        doors: [[vault, altar]]
        inhabitants: [{kind: gargoyle, room: choke}]";
    assert_holds_more_often(FIVE, plan);
}

#[test]
fn resource_denial() {
    // The outer rooms are given up. The Gold is three floors down, with a Mimic.
    let plan = "
        resources: {gold: 2000}
        floors: [[], [], [], []]
        rooms:
          - {as: gate, kind: crystal-mine, at: [0, 0]}
          - {as: hall, kind: spawning-pool, at: [14, 1]}
          - {as: landing, kind: crystal-mine, floor: 2, at: [14, 0]}
          - {as: cellar, kind: mushroom-grove, floor: 2, at: [14, 16]}
          - {as: pit, kind: crystal-mine, floor: 3, at: [14, 16]}
          - {as: gallery, kind: training-grounds, floor: 3, at: [0, 16]}
          - {as: sump, kind: crystal-mine, floor: 4, at: [0, 16]}
          - {as: vault, kind: treasure-vault, floor: 4, at: [0, 0]}
        hallways:
          - {from: gate, to: hall}
          - {from: hall, to: altar}
          - {from: landing, to: cellar}
          - {from: pit, to: gallery}
          - {from: sump, to: vault}
        links:
          - {kind: stairs, from: hall, to: landing}
          - {kind: stairs, from: cellar, to: pit}
          - {kind: stairs, from: gallery, to: sump}
        inhabitants: [{kind: mimic, room: vault}]";
    let [planned, unplanned] = compare(FIVE, plan);
    assert!(planned.gold_lost.times(2) < unplanned.gold_lost, "{planned:?} against {unplanned:?}");
}
