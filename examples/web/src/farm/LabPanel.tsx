import type { farm } from "blunderdark";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CommandMenu } from "../shell/buttons";
import { CheckboxList, Section, Tags } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { Job, offerButton, OfferList } from "./components";
import { CommandButton, displayName, offers, session, zombiesOnMap } from "./state";

function Bench({ lab }: { lab: string }): JSX.Element {
  const [checked, setChecked] = useState<string[]>([]);
  const [zombie, other] = checked.filter((name) => zombiesOnMap().some((it) => it.name === name));
  const mutations =
    zombie && !other
      ? session.game.options(zombie).filter((it) => typeof it === "object" && "mutate" in it && it.mutate.lab === lab)
      : [];
  return (
    <>
      <p class="dim">Tick one zombie to mutate it, or two to fuse them.</p>
      <CheckboxList
        of={zombiesOnMap().map((it) => [it.name, `${displayName(it)} (${it.level})`])}
        checked={checked}
        onChange={(names) => setChecked(names.slice(-2))}
      />
      <CommandMenu
        of={mutations}
        labels={{ mutate: ({ catalyst, into }) => titleCase(catalyst) + (into ? `: ${titleCase(into)}` : "") }}
      />
      {zombie && other && (
        <CommandButton command={{ fuse: { lab, parents: [zombie, other] } }}>Fuse them</CommandButton>
      )}
    </>
  );
}

/** Shows the controls for mutation, fusion and research. */
export function LabPanel(): JSX.Element {
  const { buildings, research, discovered } = session.report;
  const [labs, libraries] = [buildings.filter((it) => it.lab), buildings.filter((it) => it.library)];
  const library: farm.BuildingInfo | undefined = libraries.findLast((it) => !it.job) ?? libraries[0];
  return (
    <>
      {!labs.length && <p class="dim">With a Mutation Lab, zombies can be mutated and fused here.</p>}
      {labs.map((it) => (
        <Section key={it.name} name={titleCase(it.name)}>
          {it.job ? <Job building={it} /> : <Bench lab={it.name} />}
        </Section>
      ))}
      {libraries.map((it) => (
        <Job building={it} />
      ))}
      {library && (
        <OfferList
          name="Research"
          of={offers("project").filter((it) => !it.had)}
          renderOffer={offerButton((project) => ({ research: { building: library.name, project } }))}
        />
      )}
      <Section name="Known">
        <Tags of={[...research, ...discovered].map(titleCase)} />
      </Section>
    </>
  );
}
