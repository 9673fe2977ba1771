import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { capitalise, titleCase } from "../shell/formatting";
import { CommandButton, session } from "./state";

function command(rule: dungeon.RuleInfo, room: string | undefined, prisoner: string): dungeon.Command {
  return room && rule.recipe
    ? { craft: { room, recipe: rule.id, prisoner } }
    : { use: { what: room, rule: rule.id, prisoner } };
}

/** Lists the prisoners, and what the player can do with each. */
export function CellsPanel(): JSX.Element {
  const { prisoners, rooms } = session.report;
  if (!prisoners.length) return <p class="dim">The cells are empty. Invaders who are taken alive come here.</p>;
  const holders = [undefined, ...rooms.filter((it) => it.working && !it.hallway).map((it) => it.name)];
  const actions = holders.flatMap((room) =>
    session.game
      .rules(room)
      .filter((it) => it.prisoner)
      .map((rule) => ({ room, rule })),
  );
  return (
    <>
      {prisoners.map(({ name, class: kind }) => (
        <div class="card" key={name}>
          <h2>
            <Portrait of={kind} /> {titleCase(name)}
          </h2>
          <div class="row">
            {actions.map(({ room, rule }) => (
              <CommandButton command={command(rule, room, name)} description={<p>{capitalise(rule.text)}</p>}>
                {rule.title}
                {room && <small>{titleCase(room)}</small>}
              </CommandButton>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
