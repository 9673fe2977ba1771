// Taking a game up where it was left, and keeping it going.

import { compile, type Game, type Types } from "blunderdark";
import { download, keep, type Kept, keyOf } from "./keeping";
import { dialog, toast } from "./notices";
import { type Manner, Table } from "./table";
import { clock, messageOf, sentence, short, title } from "./words";

/** A gap in the page's clock that is longer than this is time away. */
const AWAY = 90_000;

export function anySeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** Catches up, and shows what has happened. */
export function catchUp(table: Table, ms: number): void {
  const before = table.report;
  const { events, counts } = table.game.step([table.manner.away(ms)], { only: [...table.manner.news, "refused"] });
  table.changed();
  const after = table.report;
  const moved = Object.entries(after.resources).filter(([id, now]) => short(now) !== short(before.resources[id]));
  const tally = Object.entries(counts).filter(([kind]) => !table.manner.chatter.includes(kind));
  const body = (
    <>
      <p>
        {clock(before.date)} → {clock(after.date)}
      </p>
      <dl>
        {moved.map(([id, now]) => (
          <>
            <dt>{title(id)}</dt>
            <dd>
              {short(before.resources[id])} → {short(now)}
            </dd>
          </>
        ))}
      </dl>
      <ul>
        {events.slice(-12).map((it) => (
          <li>
            {clock(it.date)}: {sentence(it.text)}
          </li>
        ))}
      </ul>
      <p class="dim">{tally.map(([kind, count]) => `${title(kind)} ×${count}`).join(" · ")}</p>
    </>
  );
  dialog.value = { heading: "While you were away", body };
}

async function resume<T extends Types, G extends Game<T>>(manner: Manner<T, G>, text: string): Promise<Table<T, G>> {
  const { save, log, edits, speed, at } = JSON.parse(text) as Kept;
  const data = edits.length ? await compile({ ruleset: manner.ruleset, edits }) : undefined;
  const table = new Table(manner, await manner.open({ data, save, log }));
  [table.data, table.edits.value, table.speed.value] = [data, edits, speed];
  // A game that was left paused has stood still.
  if (speed && Date.now() - at > 5000) catchUp(table, Date.now() - at);
  return table;
}

function run(table: Table): void {
  const { ruleset } = table.manner;
  let [last, isOurs, warned] = [Date.now(), true, ""];
  const save = (): void => {
    if (!isOurs || table.present.value !== null) return;
    const [{ game }, edits, speed] = [table, table.edits.value, dialog.value ? 0 : table.speed.value];
    const trouble = keep(ruleset, { version: 1, save: game.save(), log: game.log(), edits, speed, at: last });
    if (trouble && trouble !== warned) toast((warned = trouble));
  };
  setInterval(() => {
    const ms = Math.max(0, Date.now() - last);
    last = Date.now();
    if (ms < AWAY) table.elapse(Math.min(ms, 1500));
    else if (table.speed.value && !dialog.value && table.present.value === null) catchUp(table, ms);
  }, 100);
  setInterval(save, 5000);
  addEventListener("pagehide", () => {
    table.seek(null);
    save();
  });
  addEventListener("storage", ({ key }) => {
    if (key !== keyOf(ruleset) || !isOurs) return;
    [isOurs, table.speed.value] = [false, 0];
    dialog.value = { heading: "This game is open in another tab", body: "Nothing is saved here until you reload." };
  });
}

/** The game that the browser has kept, or else a new one, from the address's `seed` if it has one. */
export async function sitDown<T extends Types, G extends Game<T>>(manner: Manner<T, G>): Promise<Table<T, G>> {
  const [key, seed] = [keyOf(manner.ruleset), new URLSearchParams(location.search).get("seed") ?? anySeed()];
  const setAside = (text: string, error: unknown): undefined => {
    localStorage.setItem(`${key}.unreadable`, text);
    const body = (
      <>
        <pre>{messageOf(error)}</pre>
        <button onClick={() => download(`${key}.json`, text)}>Download what was kept</button>
      </>
    );
    dialog.value = { heading: "Your game can't be opened, so a new one has begun", body };
  };
  const text = localStorage.getItem(key);
  const kept = text ? await resume(manner, text).catch((error: unknown) => setAside(text, error)) : undefined;
  const table = kept ?? new Table(manner, await manner.open({ seed }));
  run(table);
  return table;
}
