import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Section, Tags } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { Job, OfferDetails, partitionByLock } from "./components";
import { catalogue, CommandButton, session } from "./state";

function Projects({ of }: { of: dungeon.Offer[] }): JSX.Element {
  return (
    <div class="list">
      {of.map((it) => (
        <CommandButton key={it.id} command={{ research: it.id }} description={<OfferDetails offer={it} />}>
          {it.title}
        </CommandButton>
      ))}
    </div>
  );
}

export function ResearchPanel(): JSX.Element {
  const [{ researching, researched }, [open, locked]] = [session.report, partitionByLock(catalogue.value.research)];
  return (
    <>
      {researching && <Job job={researching} />}
      {open.length > 0 && (
        <Section name="Projects">
          <Projects of={open} />
        </Section>
      )}
      {researched.length > 0 && (
        <Section name="Known">
          <Tags of={researched.map(titleCase)} />
        </Section>
      )}
      <Section name="Still locked">
        <Projects of={locked} />
      </Section>
    </>
  );
}
