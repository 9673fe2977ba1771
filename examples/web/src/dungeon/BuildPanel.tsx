import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { Section } from "../shell/components";
import { Job, OfferToolButton, partitionByLock } from "./components";
import { catalogue, CommandButton, session } from "./state";
import { buildTool, connectTool } from "./tools";

function Rooms({ of }: { of: dungeon.Offer[] }): JSX.Element {
  return (
    <div class="list">
      {of.map((it) => (
        <OfferToolButton key={it.id} kind="build" tool={buildTool(it)} offer={it}>
          <Icon of={it.id} />
          {it.title}
        </OfferToolButton>
      ))}
    </div>
  );
}

export function BuildPanel(): JSX.Element {
  const [[open, locked], { floors, digging }] = [partitionByLock(catalogue.value.rooms), session.report];
  return (
    <>
      <Section name="Rooms">
        <Rooms of={open} />
      </Section>
      <Section name="Ways">
        <div class="row">
          <OfferToolButton kind="connect" tool={connectTool("door", (from, to) => ({ connect: [from, to] }))}>
            <Icon of="door" />
            Door
          </OfferToolButton>
          <OfferToolButton kind="hallway" tool={connectTool("hallway", (from, to) => ({ hallway: { from, to } }))}>
            <Icon of="hallway" />
            Hallway
          </OfferToolButton>
        </div>
      </Section>
      <Section name="Deeper">
        {digging && <Job job={digging} />}
        <div class="list">
          {!digging && (
            <CommandButton command={{ dig: floors.length + 1 }}>Dig floor {floors.length + 1}</CommandButton>
          )}
          {floors.length > 1 &&
            catalogue.value.links.map((it) => (
              <OfferToolButton
                kind="link"
                offer={it}
                tool={connectTool(it.id, (from, to) => ({ link: { kind: it.id, from, to } }))}
              >
                <Icon of={it.id} />
                {it.title}
              </OfferToolButton>
            ))}
        </div>
      </Section>
      <Section name="Still locked">
        <Rooms of={locked} />
      </Section>
    </>
  );
}
