import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BlunderdarkError, compile, compileWithDetails, Dungeon, Farm } from "blunderdark";

const example = (path: string): Buffer => readFileSync(new URL(`../../${path}`, import.meta.url));

await test("a Kobold in a Mine beside the Altar makes 7.8 Crystals an hour at brisk, as text", async () => {
  const game = await Dungeon.open({ seed: "18446744073709551615", setup: { pace: "brisk" } });
  game.step([
    { build: { kind: "crystal-mine", at: [11, 8], as: "mine" } },
    { wait: "4h" },
    { connect: ["mine", "altar"] },
    { assign: { who: "kobold-1", to: "mine" } },
  ]);
  assert.equal(game.report().rates.crystals, "7.8");
  assert.match(game.log(), /"18446744073709551615"/);
});

await test("a new dungeon is standard, and is lost if it is never defended", async () => {
  const game = await Dungeon.open();
  assert.deepEqual([game.report().pace, game.report().defeat], ["standard", null]);
  game.step([{ wait: "365d" }], { only: [] });
  assert.equal(game.report().defeat, "overrun");
  assert.equal(game.check({ build: { kind: "crystal-mine", at: [11, 8] } })?.code, "game-over");
});

await test("a native log comes to its last checkpoint", async () => {
  for (const [Game, path] of [
    [Dungeon, "logs/terror-lord.jsonl"],
    [Farm, "logs/farm/first-season.jsonl"],
  ] as const) {
    const log = example(path).toString();
    assert.ok(
      log
        .trimEnd()
        .split("\n")
        .at(-1)
        ?.includes((await Game.open({ log })).hash()),
    );
  }
});

await test("a native save opens in both forms to one hash", async () => {
  const [bytes, text] = [example("saves/day-15.save"), example("saves/day-15.json").toString()];
  const game = await Dungeon.open({ save: bytes });
  assert.equal(game.report().date.day, 15);
  assert.equal(game.hash(), (await Dungeon.open({ save: text })).hash());
});

await test("a fork goes its own way, and a closed game says so", async () => {
  const game = await Farm.open();
  const fork = game.fork();
  fork.step([{ wait: "1h" }]);
  assert.deepEqual([game.tick(), fork.tick()], [0, 300]);
  fork.close();
  assert.throws(() => fork.tick(), { code: "bad-request", message: "the game is closed" });
});

await test("edited data changes a price, and bad data has a place", async () => {
  const edit = (text: string): Promise<string> => compile({ ruleset: "dungeon", edits: [{ name: "p.yaml", text }] });
  const game = await Dungeon.open({ data: await edit("rooms: {crystal-mine: {cost: {crystals: 45}}}") });
  assert.equal(game.catalogue().rooms.find((it) => it.id === "crystal-mine")?.cost.crystals, "45");
  await assert.rejects(edit("rooms:\n  crystal-mine: {cost: {glod: 45}}"), { code: "bad-data", message: /p.yaml:2:/ });
});

await test("a log that gives another game is refused unless that is allowed, and is then not passed on", async () => {
  const game = await Dungeon.open({ seed: "7" });
  game.step([{ build: { kind: "crystal-mine", at: [11, 8] } }, { wait: "2d" }]);
  const edits = [{ name: "p.yaml", text: "rooms: {crystal-mine: {cost: {crystals: 31}}}" }];
  const opening = { log: game.log(), data: await compile({ ruleset: "dungeon", edits }) };
  const error = await Dungeon.open(opening).catch((error: unknown) => error);
  assert.ok(error instanceof BlunderdarkError);
  assert.deepEqual([error.code, error.verification?.differing], ["unverified-log", 2]);
  const other = await Dungeon.open({ ...opening, allowUnverified: true });
  assert.deepEqual([other.notes()[0]?.code, other.verification()?.verified], ["log-unverified", false]);
  assert.equal(other.log().trimEnd().split("\n").length, 2);
});

await test("a save keeps the history of its log in CRLF, and a change of data tells what it cuts", async () => {
  const first = await Farm.open({ seed: "7", setup: { level: 58 } });
  first.step([{ wait: "2d" }]);
  const game = await Farm.open({ save: first.save(), log: first.log().trimEnd().replaceAll("\n", "\r\n") });
  assert.deepEqual([game.log(), game.notes()], [first.log(), []]);
  const edits = [{ name: "p.yaml", text: "settings: {learning: {topLevel: 55}}" }];
  game.useData(await compile({ ruleset: "farm", edits }));
  assert.ok(game.notes().some((it) => it.code === "cut" && it.loss));
});

await test("dropped files find their folders, and patches that disagree get a warning", async () => {
  const seeds = (list: string): string => example(`../gamedata/farm/${list}/seeds.yaml`).toString();
  const price = (coins: string): string => `shop: {runner-seed: {cost: {dark-coins: ${coins}}}}`;
  const incoming = [
    { name: "seeds.yaml", text: seeds("shop") },
    { name: "seeds.yaml", text: seeds("resources") },
    { name: "a.yaml", text: price("1") },
    { name: "b.yaml", text: price("2") },
  ];
  const { edits, warnings } = await compileWithDetails({ ruleset: "farm", incoming });
  assert.deepEqual(
    edits.map((it) => it.name),
    ["farm/shop/seeds.yaml", "farm/resources/seeds.yaml", "a.yaml", "b.yaml"],
  );
  assert.deepEqual(
    warnings.map((it) => it.file),
    ["b.yaml"],
  );
});

await test("each game's module is at most 1.3 MB gzipped, data included", () => {
  for (const name of ["dungeon", "farm"]) {
    assert.ok(gzipSync(example(`npm/dist/${name}.wasm`)).length <= 1_300_000, name);
  }
});
