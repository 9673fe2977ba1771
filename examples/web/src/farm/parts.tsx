import type { farm } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { bodies, type Kind } from "../shell/commands";
import { Take } from "../shell/Do";
import { Meter, Rules, Section } from "../shell/parts";
import { Explained } from "../shell/Tip";
import { duration, sentence, title } from "../shell/words";
import { Do, offers, table } from "./table";
import type { FarmTool } from "./tools";

export function About({ offer }: { offer: farm.Offer }): JSX.Element {
  return (
    <>
      <Rules of={offer.rules} />
      <Explained topics={[`cost.${offer.id}`]} />
    </>
  );
}

interface WieldProps {
  kind: Kind<farm.Command>;
  tool: FarmTool;
  offer?: farm.Offer;
  children: ComponentChildren;
}

/** A button that selects a map tool, and shows the price and the description of an offer. */
export function Wield({ offer, ...props }: WieldProps): JSX.Element {
  const refusal = offer?.needs && `locked until ${offer.needs}`;
  return <Take {...props} cost={offer?.cost} refusal={refusal} about={offer && <About offer={offer} />} />;
}

interface ShelfProps {
  name: string;
  of: farm.Offer[];
  each: (offer: farm.Offer) => JSX.Element;
}

/** Lists the available offers, with the locked offers in a collapsed section below them. */
export function Shelf({ name, of, each }: ShelfProps): JSX.Element {
  const locked = of.filter((it) => it.needs);
  return (
    <>
      {locked.length < of.length && (
        <Section name={name}>
          <div class="list">{of.filter((it) => !it.needs).map(each)}</div>
        </Section>
      )}
      {locked.length > 0 && (
        <Section folded name={`${name}: ${locked.length} locked`}>
          <div class="list">{locked.map(each)}</div>
        </Section>
      )}
    </>
  );
}

/** Returns an `each` function for a {@link Shelf}, which draws an offer as a button that gives one command. */
export function buying(command: (id: string) => farm.Command): (offer: farm.Offer) => JSX.Element {
  return (offer) => (
    <Do key={offer.id} command={command(offer.id)} about={<About offer={offer} />}>
      {offer.name} {offer.sort === "skill" && offer.had > 0 && <small>rank {offer.had}</small>}
    </Do>
  );
}

export function Job({ building: { name, job } }: { building: farm.BuildingInfo }): JSX.Element | null {
  if (!job) return null;
  const task = typeof job.task === "string" ? job.task : Object.entries(job.task).flat().join(" ");
  return (
    <div class="card">
      <Meter share={job.done}>
        {sentence(task.replaceAll("-", " "))}, {job.left ? `${duration(job.left)} left` : "standing still"}
      </Meter>
      <Do command={{ cancel: name }}>Cancel</Do>
    </div>
  );
}

/** Shows a button for each recipe in `options`, and for each ability that applies now. */
export function Abilities({ options }: { options: farm.Command[] }): JSX.Element {
  const all = offers("recipe");
  const button = (id: string, command: farm.Command, verb: string): JSX.Element => (
    <Do key={id} command={command} about={<Rules of={all.find((it) => it.id === id)?.rules ?? []} />}>
      {verb}
      {title(id)}
    </Do>
  );
  return (
    <div class="row">
      {bodies(options, "use")
        .filter((use) => table.game.check({ use })?.code !== "locked")
        .map((use) => button(use.rule, { use }, ""))}
      {bodies(options, "craft").map((craft) => button(craft.recipe, { craft }, "Craft: "))}
    </div>
  );
}
