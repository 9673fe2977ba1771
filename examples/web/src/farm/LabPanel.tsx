import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Menu } from "../shell/Do";
import { Section, Tags, Ticks } from "../shell/parts";
import { title } from "../shell/words";
import { buying, Job, Shelf } from "./parts";
import { called, Do, offers, present, table } from "./table";

function Bench({ lab }: { lab: string }): JSX.Element {
  const [ticked, setTicked] = useState<string[]>([]);
  const [zombie, other] = ticked.filter((name) => present().some((it) => it.name === name));
  const trials =
    zombie && !other
      ? table.game.options(zombie).filter((it) => typeof it === "object" && "mutate" in it && it.mutate.lab === lab)
      : [];
  return (
    <>
      <p class="dim">Tick one zombie to mutate it, or two to fuse them.</p>
      <Ticks
        of={present().map((it) => [it.name, `${called(it)} (${it.level})`])}
        ticked={ticked}
        onTick={(names) => setTicked(names.slice(-2))}
      />
      <Menu
        of={trials}
        labels={{ mutate: ({ catalyst, into }) => title(catalyst) + (into ? `: ${title(into)}` : "") }}
      />
      {zombie && other && <Do command={{ fuse: { lab, parents: [zombie, other] } }}>Fuse them</Do>}
    </>
  );
}

/** Shows the controls for mutation, fusion and research. */
export function LabPanel(): JSX.Element {
  const { buildings, research, discovered } = table.report;
  const [labs, libraries] = [buildings.filter((it) => it.lab), buildings.filter((it) => it.library)];
  const library: farm.BuildingInfo | undefined = libraries.findLast((it) => !it.job) ?? libraries[0];
  return (
    <>
      {!labs.length && <p class="dim">With a Mutation Lab, zombies can be mutated and fused here.</p>}
      {labs.map((it) => (
        <Section key={it.name} name={title(it.name)}>
          {it.job ? <Job building={it} /> : <Bench lab={it.name} />}
        </Section>
      ))}
      {libraries.map((it) => (
        <Job building={it} />
      ))}
      {library && (
        <Shelf
          name="Research"
          of={offers("project").filter((it) => !it.had)}
          each={buying((project) => ({ research: { building: library.name, project } }))}
        />
      )}
      <Section name="Known">
        <Tags of={[...research, ...discovered].map(title)} />
      </Section>
    </>
  );
}
