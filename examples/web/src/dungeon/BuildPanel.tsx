import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { Section } from "../shell/parts";
import { byLock, Job, Wield } from "./parts";
import { catalogue, Do, table } from "./table";
import { building, joining } from "./tools";

function Rooms({ of }: { of: dungeon.Offer[] }): JSX.Element {
  return (
    <div class="list">
      {of.map((it) => (
        <Wield key={it.id} kind="build" tool={building(it)} offer={it}>
          <Icon of={it.id} />
          {it.title}
        </Wield>
      ))}
    </div>
  );
}

export function BuildPanel(): JSX.Element {
  const [[open, locked], { floors, digging }] = [byLock(catalogue.value.rooms), table.report];
  return (
    <>
      <Section name="Rooms">
        <Rooms of={open} />
      </Section>
      <Section name="Ways">
        <div class="row">
          <Wield kind="connect" tool={joining("door", (from, to) => ({ connect: [from, to] }))}>
            <Icon of="door" />
            Door
          </Wield>
          <Wield kind="hallway" tool={joining("hallway", (from, to) => ({ hallway: { from, to } }))}>
            <Icon of="hallway" />
            Hallway
          </Wield>
        </div>
      </Section>
      <Section name="Deeper">
        {digging && <Job job={digging} />}
        <div class="list">
          {!digging && <Do command={{ dig: floors.length + 1 }}>Dig floor {floors.length + 1}</Do>}
          {floors.length > 1 &&
            catalogue.value.links.map((it) => (
              <Wield kind="link" offer={it} tool={joining(it.id, (from, to) => ({ link: { kind: it.id, from, to } }))}>
                <Icon of={it.id} />
                {it.title}
              </Wield>
            ))}
        </div>
      </Section>
      <Section name="Still locked">
        <Rooms of={locked} />
      </Section>
    </>
  );
}
