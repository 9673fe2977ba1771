import type { dungeon } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { bodies, type Kind } from "../shell/commands";
import { Take } from "../shell/Do";
import { Meter, Rules } from "../shell/parts";
import { Explained } from "../shell/Tip";
import { sentence, title } from "../shell/words";
import { Do } from "./table";
import type { DungeonTool } from "./tools";

export function About({ offer, topic }: { offer: dungeon.Offer; topic?: string }): JSX.Element {
  return (
    <>
      <p>{offer.description}</p>
      {offer.unlocks.length > 0 && <p>Opens {offer.unlocks.map(title).join(", ")}.</p>}
      <Rules of={offer.rules} />
      <Explained topics={[topic ?? `cost.${offer.id}`]} />
    </>
  );
}

/** Splits offers into those that are unlocked, and those that are locked or need another floor. */
export function byLock(offers: dungeon.Offer[]): [dungeon.Offer[], dungeon.Offer[]] {
  const isLocked = (it: dungeon.Offer): boolean => ["locked", "wrong-floor"].includes(it.refusal?.code ?? "");
  return [offers.filter((it) => !isLocked(it)), offers.filter(isLocked)];
}

interface WieldProps {
  kind: Kind<dungeon.Command>;
  tool: DungeonTool;
  offer?: dungeon.Offer;
  children: ComponentChildren;
}

/** A button that selects a map tool, and shows the price and the description of an offer. */
export function Wield({ offer, ...props }: WieldProps): JSX.Element {
  const refusal = offer?.refusal?.text;
  return <Take {...props} cost={offer?.cost} refusal={refusal} about={offer && <About offer={offer} />} />;
}

export function Job({ job }: { job: dungeon.JobInfo }): JSX.Element {
  const task = typeof job.task === "string" ? job.task : Object.entries(job.task).flat().join(" ");
  return (
    <div class="card">
      <Meter share={job.progress}>
        {title(job.on)}: {task.replaceAll("-", " ")}, {job.left} left
      </Meter>
      <Do command={{ cancel: job.on }}>Cancel</Do>
    </div>
  );
}

/** Shows a button for each command in `options` that uses an ability or switches a rule on or off. */
export function Abilities({ options, rules }: { options: dungeon.Command[]; rules: dungeon.RuleInfo[] }): JSX.Element {
  const button = (id: string, command: dungeon.Command, label: (name: string) => string): JSX.Element | undefined => {
    const rule = rules.find((it) => it.id === id);
    return (
      rule && (
        <Do key={id} command={command} about={<p>{sentence(rule.text)}</p>}>
          {label(rule.title)}
        </Do>
      )
    );
  };
  return (
    <div class="row">
      {bodies(options, "use").map((use) => button(use.rule, { use }, String))}
      {bodies(options, "switch").map((it) =>
        button(it.rule, { switch: it }, (name) => `Turn ${name} ${it.on ? "on" : "off"}`),
      )}
    </div>
  );
}
