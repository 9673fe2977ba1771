import type { farm } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { ToolButton } from "../shell/buttons";
import { argsOfKind, type CommandKind } from "../shell/commands";
import { Meter, Rules, Section } from "../shell/components";
import { capitalise, formatDuration, titleCase } from "../shell/formatting";
import { Breakdowns } from "../shell/Tooltip";
import { CommandButton, offers, session } from "./state";
import type { FarmTool } from "./tools";

export function OfferDetails({ offer }: { offer: farm.Offer }): JSX.Element {
  return (
    <>
      <Rules of={offer.rules} />
      <Breakdowns topics={[`cost.${offer.id}`]} />
    </>
  );
}

interface OfferToolButtonProps {
  kind: CommandKind<farm.Command>;
  tool: FarmTool;
  offer?: farm.Offer;
  children: ComponentChildren;
}

/** A button that selects a map tool, and shows the price and the description of an offer. */
export function OfferToolButton({ offer, ...props }: OfferToolButtonProps): JSX.Element {
  const refusal = offer?.needs && `locked until ${offer.needs}`;
  return (
    <ToolButton {...props} cost={offer?.cost} refusal={refusal} description={offer && <OfferDetails offer={offer} />} />
  );
}

interface OfferListProps {
  name: string;
  of: farm.Offer[];
  renderOffer: (offer: farm.Offer) => JSX.Element;
}

/** Lists the available offers, with the locked offers in a collapsed section below them. */
export function OfferList({ name, of, renderOffer }: OfferListProps): JSX.Element {
  const locked = of.filter((it) => it.needs);
  return (
    <>
      {locked.length < of.length && (
        <Section name={name}>
          <div class="list">{of.filter((it) => !it.needs).map(renderOffer)}</div>
        </Section>
      )}
      {locked.length > 0 && (
        <Section collapsible name={`${name}: ${locked.length} locked`}>
          <div class="list">{locked.map(renderOffer)}</div>
        </Section>
      )}
    </>
  );
}

/** Returns a `renderOffer` function for an {@link OfferList}, which draws an offer as a button that dispatches one command. */
export function offerButton(command: (id: string) => farm.Command): (offer: farm.Offer) => JSX.Element {
  return (offer) => (
    <CommandButton key={offer.id} command={command(offer.id)} description={<OfferDetails offer={offer} />}>
      {offer.name} {offer.sort === "skill" && offer.had > 0 && <small>rank {offer.had}</small>}
    </CommandButton>
  );
}

export function Job({ building: { name, job } }: { building: farm.BuildingInfo }): JSX.Element | null {
  if (!job) return null;
  const task = typeof job.task === "string" ? job.task : Object.entries(job.task).flat().join(" ");
  return (
    <div class="card">
      <Meter percentage={job.done}>
        {capitalise(task.replaceAll("-", " "))}, {job.left ? `${formatDuration(job.left)} left` : "standing still"}
      </Meter>
      <CommandButton command={{ cancel: name }}>Cancel</CommandButton>
    </div>
  );
}

/** Shows a button for each recipe in `options`, and for each ability that applies now. */
export function Abilities({ options }: { options: farm.Command[] }): JSX.Element {
  const all = offers("recipe");
  const button = (id: string, command: farm.Command, verb: string): JSX.Element => (
    <CommandButton key={id} command={command} description={<Rules of={all.find((it) => it.id === id)?.rules ?? []} />}>
      {verb}
      {titleCase(id)}
    </CommandButton>
  );
  return (
    <div class="row">
      {argsOfKind(options, "use")
        .filter((use) => session.game.check({ use })?.code !== "locked")
        .map((use) => button(use.rule, { use }, ""))}
      {argsOfKind(options, "craft").map((craft) => button(craft.recipe, { craft }, "Craft: "))}
    </div>
  );
}
