import assert from "node:assert/strict";
import { test } from "node:test";
import { applyChanges, Dungeon, Farm, type Game, type Types } from "blunderdark";

/** Lets a bot play, in steps of many lengths, and keeps a report up to date by its changes alone. */
function follow<T extends Types>(game: Game<T>, bot: string, until: number, stopAt: string[]): void {
  let report = game.report();
  for (let turn = 0; game.tick() < until; turn++) {
    const ticks = [1, 1, 7, 60, until / 300][turn % 5] ?? 1;
    const { changes } = game.advance({ ticks: Math.ceil(ticks), bot, stopAt, only: [], changes: "keyed" });
    report = applyChanges(report, changes);
    assert.deepEqual(report, game.report(), `${bot} at tick ${game.tick()}`);
  }
}

await test("keyed changes keep a report equal to a fresh one through the games of bots", async () => {
  for (const bot of ["terror-lord", "mad-scientist", "random"]) {
    follow(await Dungeon.open({ seed: "2" }), bot, 200 * 1440, ["invasion-began"]);
  }
  for (const bot of ["warlord", "random"]) {
    follow(await Farm.open({ seed: "1" }), bot, 60 * 7200, ["battle-began"]);
  }
});

await test("applying changes leaves the old report alone, shares what is unchanged, and refuses another report", async () => {
  const zombies = ["ann", "bob"].map((name) => ({ as: name, kind: "shambler" }));
  const game = await Farm.open({ setup: { quiet: true, zombies } });
  const [before, copy] = [game.report(), game.report()];
  const { changes } = game.step([{ release: "ann" }], { changes: "keyed" });
  const after = applyChanges(before, changes);
  assert.deepEqual([before, after.zombies], [copy, [game.zombie("bob")]]);
  assert.equal(after.zombies[0], before.zombies[1]);
  assert.equal(game.zombie("ann"), null);
  assert.throws(() => applyChanges(after, changes), /zombies.ann is not for this report/);
});

await test("a game that is opened from a save with its log can seek, rewind and undo", async () => {
  const first = await Dungeon.open({ seed: "7" });
  const start = first.hash();
  first.step([{ build: { kind: "crystal-mine", at: [11, 8], as: "mine" } }, { wait: "2d" }]);
  const then = first.hash();
  first.step([{ wait: "30d" }]);
  for (const prepareSeeking of [true, false]) {
    const game = await Dungeon.open({ save: first.save(), log: first.log(), prepareSeeking });
    game.seek(2 * 1440);
    assert.deepEqual([game.rewind(), game.hash(), game.room("mine")?.built], [2 * 1440, then, true]);
    assert.equal((await Dungeon.open({ log: game.log() })).verification()?.verified, true);
    assert.deepEqual([game.undo().commands.length, game.hash()], [1, start]);
  }
});

await test("preparing to seek stops quietly if the game is closed meanwhile", async () => {
  const first = await Farm.open();
  first.step([{ wait: "400d" }], { only: [] });
  const game = await Farm.open({ save: first.save(), log: first.log(), prepareSeeking: false });
  const preparing = game.prepareSeeking();
  game.close();
  await assert.doesNotReject(preparing);
});

await test("a fork with fresh luck looks the same, and has another future", async () => {
  const game = await Dungeon.open({ seed: "7" });
  const fork = game.fork({ freshLuck: "1" });
  assert.deepEqual(fork.report(), game.report());
  assert.notDeepEqual(fork.step([{ wait: "20d" }]).events, game.step([{ wait: "20d" }]).events);
});

await test("legal commands can be filtered", async () => {
  const game = await Dungeon.open();
  assert.deepEqual(game.legal({ verbs: ["dismiss"], of: "kobold-1" }), [{ dismiss: "kobold-1" }]);
  assert.ok(game.verbs().includes("dismiss"));
});

await test("an absence has an account, whose fights the game remembers", async () => {
  const game = await Dungeon.open({ seed: "7", setup: { pace: "brisk" } });
  const { account } = game.step([{ wait: "60d" }], { only: [], account: true });
  assert.equal(account?.ticks, 60 * 1440);
  assert.ok(account.fights.length > 0);
  assert.deepEqual(game.fights(), account.fights.slice(-10));
  assert.deepEqual(game.outlook("food"), game.report().outlook.food);
});
