import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { sentence, title } from "../shell/words";
import { Do, table } from "./table";

function command(rule: dungeon.RuleInfo, room: string | undefined, prisoner: string): dungeon.Command {
  return room && rule.recipe
    ? { craft: { room, recipe: rule.id, prisoner } }
    : { use: { what: room, rule: rule.id, prisoner } };
}

/** Lists the prisoners, and what the player can do with each. */
export function CellsPanel(): JSX.Element {
  const { prisoners, rooms } = table.report;
  if (!prisoners.length) return <p class="dim">The cells are empty. Invaders who are taken alive come here.</p>;
  const holders = [undefined, ...rooms.filter((it) => it.working && !it.hallway).map((it) => it.name)];
  const fates = holders.flatMap((room) =>
    table.game
      .rules(room)
      .filter((it) => it.prisoner)
      .map((rule) => ({ room, rule })),
  );
  return (
    <>
      {prisoners.map(({ name, class: kind }) => (
        <div class="card" key={name}>
          <h2>
            <Portrait of={kind} /> {title(name)}
          </h2>
          <div class="row">
            {fates.map(({ room, rule }) => (
              <Do command={command(rule, room, name)} about={<p>{sentence(rule.text)}</p>}>
                {rule.title}
                {room && <small>{title(room)}</small>}
              </Do>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
