// Checks that the page has a control for every kind of command in the Rust types.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Dungeon, Farm, type Game, type Ruleset, type Types } from "blunderdark";
import { type Player, test } from "./player";

interface Variant {
  const?: string;
  required?: string[];
}

function kinds(ruleset: Ruleset): string[] {
  const schemas = JSON.parse(readFileSync("../npm/dist/schemas.json", "utf8")) as Record<
    Ruleset,
    { $defs: { Command: { oneOf: Variant[] } } }
  >;
  return schemas[ruleset].$defs.Command.oneOf
    .map((it) => it.const ?? it.required?.[0] ?? "a variant of a new shape")
    .sort();
}

/** Opens every tab of each game and selects everything in it. Returns the kinds of command that had a control. */
async function tour(player: Player, games: Game<Types>[]): Promise<string[]> {
  const [{ page }, seen] = [player, new Set<string>()];
  const look = async (): Promise<void> => {
    const found = await page.locator("[data-command]").evaluateAll((all) => all.map((it) => it.dataset.command ?? ""));
    for (const kind of found) seen.add(kind);
  };
  for (const [nth, game] of games.entries()) {
    await player.open(`${nth}.json`, game.save());
    for (const tab of await page.getByRole("tab").allInnerTexts()) {
      await player.tab(tab);
      await look();
      for (const pick of (await page.locator("[data-pick], [role=tabpanel] .ticks input").all()).slice(0, 2))
        await pick.click().then(look);
      for (const list of await page.getByRole("combobox", { name: /^(Room|Building|Target)$/ }).all()) {
        for (let index = await list.locator("option").count(); index--;) await list.selectOption({ index }).then(look);
      }
      if (!nth) await player.screenshot(`${game.constructor.name}-${tab}`);
    }
  }
  return [...seen].sort();
}

test("the dungeon has a control for every command", async ({ player }) => {
  const game = await Dungeon.open({
    setup: {
      floors: [[], []],
      resources: { crystals: "900", gold: "900", essence: "200" },
      altarUpgrades: ["greater-monument"],
      rooms: [
        { kind: "trap-workshop", at: [6, 8], as: "shop", features: ["coffins"], damage: "10%" },
        { kind: "soul-well", at: [1, 1] },
        { kind: "breeding-pits", at: [11, 8], as: "pits" },
        { kind: "spawning-pool", at: [8, 11], as: "pool", upgrades: ["selective-breeding"] },
      ],
      doors: [
        ["shop", "altar"],
        ["pits", "altar"],
        ["pool", "altar"],
      ],
      traps: [{ kind: "pit-trap", room: "shop" }],
      prisoners: ["mage"],
      events: ["merchant"],
    },
  });
  game.step([{ assign: { who: "goblin-1", to: "shop" } }, { craft: { room: "shop", recipe: "pit-trap" } }]);
  const invaded = game.fork();
  invaded.advance({ ticks: 100_000, stopAt: ["invasion-began"] });
  await player.begin("dungeon");
  expect(await tour(player, [game, invaded])).toEqual(kinds("dungeon"));
});

test("the farm has a control for every command", async ({ player }) => {
  const game = await Farm.open({
    setup: {
      level: 40,
      cleared: true,
      events: ["zombie-rush"],
      resources: {
        "dark-coins": "9000",
        stone: "400",
        "iron-scraps": "50",
        "bone-meal": "5",
        "rusty-sword": "2",
        "wooden-shield": "1",
        "shambler-seed": "5",
        meat: "50",
      },
      buildings: [
        { kind: "mutation-lab", at: [1, 1] },
        { kind: "feeding-trough", at: [6, 6] },
        { kind: "gate", at: [0, 10], as: "gate" },
        { kind: "gate", at: [0, 12], damage: "10%" },
        { kind: "scrap-yard", at: [15, 15], as: "yard" },
        { kind: "alchemy-lab", at: [3, 15] },
        { kind: "zombie-plot", at: [9, 11], as: "plot" },
        { kind: "zombie-plot", at: [10, 11] },
      ],
      zombies: [
        { kind: "shambler", as: "bob" },
        { kind: "brute", as: "tim" },
        { kind: "runner", as: "ann" },
      ],
    },
  });
  const then = (from: Farm, ...commands: Parameters<Farm["step"]>[0]): Farm => {
    const fork = from.fork();
    expect(fork.step(commands, { only: ["refused"] }).events).toEqual([]);
    return fork;
  };
  const home = then(
    game,
    { plant: { plot: "plot", seed: "shambler-seed" } },
    { equip: { zombie: "bob", item: "rusty-sword" } },
    { shut: "gate" },
    { craft: { building: "yard", recipe: "brace-a-barrier" } },
  );
  const abroad = then(game, { travel: "forgotten-cemetery" });
  const delving = then(abroad, { enter: { dungeon: "ancient-crypt", party: ["bob", "tim", "ann"] } });
  while (!delving.report().delve?.levers.length) {
    const explore = delving.report().delve?.doors[0];
    if (!explore) throw new Error("the party has found no levers");
    delving.step([{ explore }, { fight: 6000 }]);
  }
  const beforeATrap = then(
    game,
    { travel: "abandoned-city" },
    { enter: { dungeon: "military-bunker", party: ["bob", "tim", "ann"] } },
  );
  const besieging = then(game, { siege: { target: "millbrook", squad: ["bob"] } });
  await player.begin("farm");
  expect(await tour(player, [home, abroad, delving, beforeATrap, besieging])).toEqual(kinds("farm"));
});
