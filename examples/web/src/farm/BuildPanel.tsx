import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { bodies } from "../shell/commands";
import { Section } from "../shell/parts";
import { title } from "../shell/words";
import { buying, Shelf, Wield } from "./parts";
import { offers, options } from "./table";
import { building, onTiles } from "./tools";

export function BuildPanel(): JSX.Element {
  // Plots are listed first, because they are built most often.
  const kinds = offers("building").sort((a, b) => Number(b.id.endsWith("plot")) - Number(a.id.endsWith("plot")));
  return (
    <>
      <Shelf
        name="Buildings"
        of={kinds}
        each={(it) => (
          <Wield key={it.id} kind="build" tool={building(it.id)} offer={it}>
            <Icon of={it.id} />
            {it.name}
          </Wield>
        )}
      />
      <Section name="Ground">
        <div class="row">
          <Wield kind="clear" tool={onTiles("clear", "Choose what to clear.", (clear) => ({ clear }))}>
            <Icon of="shovel" />
            Clear
          </Wield>
          {bodies(options.value, "pave").map(({ kind }) => (
            <Wield kind="pave" tool={onTiles(kind, "Choose the tiles.", (at) => ({ pave: { kind, at } }))}>
              <Icon of={kind} />
              Lay a {title(kind)}
            </Wield>
          ))}
        </div>
      </Section>
      <Shelf name="Land" of={offers("land").filter((it) => !it.had)} each={buying((expand) => ({ expand }))} />
    </>
  );
}
