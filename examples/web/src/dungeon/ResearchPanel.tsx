import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Section, Tags } from "../shell/parts";
import { title } from "../shell/words";
import { About, byLock, Job } from "./parts";
import { catalogue, Do, table } from "./table";

function Projects({ of }: { of: dungeon.Offer[] }): JSX.Element {
  return (
    <div class="list">
      {of.map((it) => (
        <Do key={it.id} command={{ research: it.id }} about={<About offer={it} />}>
          {it.title}
        </Do>
      ))}
    </div>
  );
}

export function ResearchPanel(): JSX.Element {
  const [{ researching, researched }, [open, locked]] = [table.report, byLock(catalogue.value.research)];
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
          <Tags of={researched.map(title)} />
        </Section>
      )}
      <Section name="Still locked">
        <Projects of={locked} />
      </Section>
    </>
  );
}
