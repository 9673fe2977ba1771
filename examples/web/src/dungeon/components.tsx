import type { dungeon } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { ToolButton } from "../shell/buttons";
import { argsOfKind, type CommandKind } from "../shell/commands";
import { Meter, Rules } from "../shell/components";
import { capitalise, titleCase } from "../shell/formatting";
import { Breakdowns } from "../shell/Tooltip";
import { CommandButton, session } from "./state";
import type { DungeonTool } from "./tools";

export function OfferDetails({ offer, topic }: { offer: dungeon.Offer; topic?: string }): JSX.Element {
  return (
    <>
      <p>{offer.description}</p>
      {offer.unlocks.length > 0 && <p>Opens {offer.unlocks.map(titleCase).join(", ")}.</p>}
      <Rules of={offer.rules} />
      <Breakdowns topics={[topic ?? `cost.${offer.id}`]} />
    </>
  );
}

/** Splits offers into those that are unlocked, and those that are locked or need another floor. */
export function partitionByLock(offers: dungeon.Offer[]): [dungeon.Offer[], dungeon.Offer[]] {
  const isLocked = (it: dungeon.Offer): boolean => ["locked", "wrong-floor"].includes(it.refusal?.code ?? "");
  return [offers.filter((it) => !isLocked(it)), offers.filter(isLocked)];
}

interface OfferToolButtonProps {
  kind: CommandKind<dungeon.Command>;
  tool: DungeonTool;
  offer?: dungeon.Offer;
  children: ComponentChildren;
}

/** A button that selects a map tool, and shows the price and the description of an offer. */
export function OfferToolButton({ offer, ...props }: OfferToolButtonProps): JSX.Element {
  const { defeat } = session.report;
  const refusal = defeat ? `the game is over: ${titleCase(defeat)}` : offer?.refusal?.text;
  return (
    <ToolButton {...props} cost={offer?.cost} refusal={refusal} description={offer && <OfferDetails offer={offer} />} />
  );
}

export function Job({ job }: { job: dungeon.JobInfo }): JSX.Element {
  const task = typeof job.task === "string" ? job.task : Object.entries(job.task).flat().join(" ");
  return (
    <div class="card">
      <Meter percentage={job.progress}>
        {titleCase(job.on)}: {task.replaceAll("-", " ")}, {job.left} left
      </Meter>
      <CommandButton command={{ cancel: job.on }}>Cancel</CommandButton>
    </div>
  );
}

/** Shows a button for each command in `options` that uses an ability or switches a rule on or off. */
export function Abilities({ options, rules }: { options: dungeon.Command[]; rules: dungeon.RuleInfo[] }): JSX.Element {
  const button = (id: string, command: dungeon.Command, label: (name: string) => string): JSX.Element | undefined => {
    const rule = rules.find((it) => it.id === id);
    return (
      rule && (
        <CommandButton key={id} command={command} description={<p>{capitalise(rule.text)}</p>}>
          {label(rule.title)}
        </CommandButton>
      )
    );
  };
  return (
    <div class="row">
      {argsOfKind(options, "use").map((use) => button(use.rule, { use }, String))}
      {argsOfKind(options, "switch").map((it) =>
        button(it.rule, { switch: it }, (name) => `Turn ${name} ${it.on ? "on" : "off"}`),
      )}
    </div>
  );
}
