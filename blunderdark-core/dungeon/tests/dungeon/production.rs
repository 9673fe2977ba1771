use crate::{
    game::Game,
    setting::{new_game, staffed, wing},
};

/// Game data with only the rules that the worked example names. An inhabitant is Hungry after six unfed hours.
pub const WORKED_EXAMPLE: &str = "
version: 1
calendar: {start: {day: 1, hour: 8}, phases: [{id: day, from: [0]}], seasons: [always], seasonDays: 7}
start: {altar: altar, altarAt: [8, 8]}
building:
  floorSize: [20, 20]
  tiers: [{buildTime: 1h}]
  copyCost: 0%
  maxDiscount: 75%
  upgradeCosts: [100%]
  demolitionTime: 1d
  demolitionRefund: 50%
  upgradesPersist: 7d
  repairCost: 50%
  repairTime: 2d
  wreckedAt: 80%
  hallway: hallway
  longestHallway: 15
  altarLinks: 0
living: {extraWorker: 50%, spareBeds: 4, hungryAfter: 6h, leavesAfter: 3d, courage: [2], fearSpreadsAt: 3}
study: {resource: crystals, perDay: 20}
resources: [{id: crystals}, {id: food}]
rooms:
  - {id: altar, shape: 3x3}
  - {id: hallway, shape: 1x1}
  - {id: forge, shape: 2x2, baseFearLevel: 3}
  - id: mine
    shape: 2x2
    maxInhabitants: 1
    baseFearLevel: 2
    produces: {crystals: 5/hour}
    rules: [{id: material-synergy, if: {some: {rooms: adjacent, is: forge}}, modify: {production: +30%}}]
inhabitants:
  - {id: drudge}
  - id: kobold
    diet: {eats: {food: 1}}
    traits: [{id: miner, modify: {efficiency: +20%}}]
    whenScared: [{id: stress-eater, modify: {efficiency: +10%}}]
    whenHungry: [{id: slogging, modify: {efficiency: -50%}}]
";

#[test]
fn the_worked_example_gives_5_then_6_then_7_8_then_8_58_then_4_29() {
    let mut game = new_game().data(WORKED_EXAMPLE).room_at("mine", [11, 8]).staff(["drudge"]).idle(["kobold"]).start();
    assert_eq!(game.makes("mine"), "5 crystals");
    assert_eq!(game.run("dismiss: drudge").run("assign: {who: kobold, to: mine}").makes("mine"), "6 crystals");
    assert_eq!(game.build("forge", [13, 8]).wait("1h").makes("mine"), "7.8 crystals");
    assert_eq!(game.run("connect: [mine, forge-1]").makes("mine"), "8.58 crystals", "the door lets in fear");
    assert_eq!(game.wait("5h").makes("mine"), "4.29 crystals");
    assert_eq!(game.wait("1h").stock("crystals"), "53.19"); // 6 + 5 x 8.58 + 4.29
}

#[test]
fn a_room_with_no_worker_makes_nothing() {
    assert_eq!(wing().room("crystal-mine").start().makes("crystal-mine"), "");
}

#[test]
fn a_second_worker_adds_half_and_the_factors_are_averaged() {
    // 5 x 1.5 x (1.2 + 0.7) / 2 x 1.2 pure
    assert_eq!(staffed("crystal-mine", ["kobold", "slime"]).start().makes("crystal-mine"), "8.55 crystals");
}

#[test]
fn room_bonuses_add_and_world_bonuses_add_and_the_two_multiply() {
    let setting = staffed("crystal-mine", ["goblin"]).upgrades(["deeper-shafts"]).with("research: [improved-mining]");
    // 5 x (1 + 50% shafts + 20% pure) x (1 + 20% research + 20% Harvest)
    assert_eq!(setting.at(8, 8).start().makes("crystal-mine"), "11.9 crystals");
}

#[test]
fn a_worker_moves_at_once() {
    let mut game = staffed("crystal-mine", ["kobold"]).gap().room("crystal-mine").start();
    game.run("assign: {who: kobold, to: crystal-mine-b}");
    assert_eq!([game.makes("crystal-mine"), game.makes("crystal-mine-b")], ["", "7.2 crystals"]);
    assert_eq!(game.run("unassign: kobold").makes("crystal-mine-b"), "");
}

#[test]
fn when_a_store_cannot_pay_every_room_priority_comes_first_and_then_age() {
    let library = ["forbidden-tomes", "memory-crystals"];
    let setting = wing().room("shadow-library").upgrades(library).room("shadow-library").upgrades(library);
    let mut game = setting.stocks("crystals: 15").start();
    let paid = |game: &mut Game| {
        game.wait("1h");
        ["Shadow Library", "Shadow Library B"].map(|room| game.count(&format!("{room}: Memory Crystals")))
    };
    assert_eq!(paid(&mut game.clone()), [1, 0]);
    assert_eq!(paid(game.run("prioritize: {room: shadow-library-b}")), [0, 1]);
}
