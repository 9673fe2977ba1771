import assert from "node:assert/strict";
import { test } from "node:test";
import { Dungeon, Farm, type Message, type MessageValue } from "blunderdark";
import { Translator } from "blunderdark/translator";

const ungrouped = (text: string): string => text.replace(/(?<=\d),(?=\d{3})/g, "");

await test("the English file gives the text of every event in the games of bots", async () => {
  for (const [game, bot, day] of [
    [await Dungeon.open({ seed: "2" }), "terror-lord", 1440],
    [await Farm.open({ seed: "1" }), "warlord", 7200],
  ] as const) {
    const translator = new Translator("en", "", game.english());
    const kinds = new Set<string>();
    while (game.tick() < 40 * day) {
      for (const { event, message, text } of game.advance({ ticks: day, bot }).events) {
        assert.ok(message);
        assert.equal(ungrouped(translator.format(message)), ungrouped(text));
        kinds.add(event);
      }
    }
    assert.ok(kinds.size > 15);
    for (const term of game.glossary().filter((it) => !it.owner)) assert.equal(translator.name(term), term.name);
  }
});

const ENGLISH = `
list-and = { $first } and { $second }
list-comma = { $first }, { $second }
built = { $room } is built
needed = needs { $room-indefinite } or { $count } { $room-plural }
room_mine = Mine
    .description = Digs.
room_abbey = Abbey
`;
const GERMAN = `
list-and = { $first } und { $second }
owned = { $count ->
    [one] { $room-gender ->
        [feminine] eine { $room }
       *[other] ein { $room }
    }
   *[other] { $count } { $room-plural }
}
room_mine = Grube
    .plural = Gruben
    .gender = feminine
room_caf_e9 = Kaffeehaus
    .description = Gemütlich.
`;
const german = new Translator("de", GERMAN, ENGLISH);
const room = (id: string, name: string | null = null): MessageValue => ({
  term: { kind: "room", id, name, forms: {} },
});
const about = (key: string, room: MessageValue, number = "1"): Message => ({
  key,
  values: { room, count: { number } },
});

await test("a translation inflects names, and writes numbers in its own way", () => {
  assert.equal(german.format(about("owned", room("mine"))), "eine Grube");
  assert.equal(german.format(about("owned", room("café"))), "ein Kaffeehaus");
  assert.equal(german.format(about("owned", room("mine"), "1200.000005")), "1.200,000005 Gruben");
  assert.equal(german.format(about("owned", room("café"), "2")), "2 Kaffeehaus");
});

await test("what a translation lacks is in English, with the names that it has", () => {
  const items = [room("mine"), { thing: { id: "a", name: { text: "Bob" } } }, room("modded", "Modded")];
  assert.equal(german.format(about("built", { list: { joint: "and", items } })), "Grube, Bob und Modded is built");
  assert.equal(german.format(about("needed", room("x", "Armoury"), "2")), "needs an Armoury or 2 Armouries");
  assert.equal(german.format({ key: "unheard-of", values: {} }), "unheard-of");
  const descriptions = ["café", "mine", "abbey"].map((id) => german.description({ kind: "room", id }));
  assert.deepEqual(descriptions, ["Gemütlich.", "Digs.", null]);
});

await test("a form that the game data gives beats the regular one", () => {
  const hero: MessageValue = { term: { kind: "invader", id: "hero", name: "Hero", forms: { plural: "Heroes" } } };
  assert.equal(german.format(about("needed", hero, "2")), "needs a Hero or 2 Heroes");
  assert.equal(german.format(about("needed", room("x", "Fortress"), "2")), "needs a Fortress or 2 Fortresses");
});

await test("a mistake in a translation is reported with its line and column", () => {
  assert.throws(() => new Translator("de", "a = eins\nb = { $ }\n", ENGLISH), /^SyntaxError: line 2, column 8: /);
  assert.throws(() => new Translator("de", "a = eins\na = zwei\n", ENGLISH), /^SyntaxError: .*"a"/);
});

await test("a translation may have a byte order mark and Windows line endings", () => {
  const saved = new Translator("de", `\uFEFF${GERMAN.trim().replaceAll("\n", "\r\n")}`, ENGLISH);
  assert.equal(saved.format(about("owned", room("mine"), "2")), "2 Gruben");
  assert.equal(
    saved.format(about("built", { list: { joint: "and", items: [room("mine"), room("mine")] } })),
    "Grube und Grube is built",
  );
});
