import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { CommandMenu } from "../shell/buttons";
import { argsOfKind } from "../shell/commands";
import { formatTimed, Rules, Section, Tags } from "../shell/components";
import { formatAmount, titleCase } from "../shell/formatting";
import { ExplainedValue } from "../shell/Tooltip";
import { Abilities, OfferDetails, OfferToolButton, partitionByLock } from "./components";
import { catalogue, CommandButton, selectedInhabitant, session } from "./state";
import { roomTool } from "./tools";

function Details({ it }: { it: dungeon.InhabitantInfo }): JSX.Element {
  const { name: who, combat } = it;
  const [options, rules] = [session.game.options(who), session.game.rules(who)];
  const posts = argsOfKind(options, "assign");
  const assignButton = (also: boolean): JSX.Element => (
    <OfferToolButton
      kind="assign"
      tool={roomTool(`${who} ${String(also)}`, `Choose a room for ${titleCase(who)}.`, (to) => ({
        assign: { who, to, also },
      }))}
    >
      {also ? "Also work in…" : "Send to…"}
    </OfferToolButton>
  );
  return (
    <div class="card">
      <h2>
        <Portrait of={it.kind} /> {titleCase(who)}
      </h2>
      <Tags
        of={[
          it.role && titleCase(it.role),
          it.away && "Away",
          it.hungry && `Hungry for ${it.unfedHours}h`,
          ...it.statuses.map(formatTimed),
          ...it.lineage.map((kind) => `Part ${titleCase(kind)}`),
        ]}
      />
      <dl>
        <dt>Works in</dt>
        <dd>{[it.room ?? "nowhere", ...it.also].map(titleCase).join(", ")}</dd>
        <dt>Efficiency</dt>
        <dd>
          <ExplainedValue topics={[who]}>×{formatAmount(it.efficiency, 2)}</ExplainedValue>
        </dd>
        <dt>Nerve</dt>
        <dd>
          <ExplainedValue topics={[`${who}.fear`]}>{it.scared ? "Scared" : "Steady"}</ExplainedValue>
        </dd>
        <dt>In a fight</dt>
        <dd>
          <ExplainedValue topics={[`${who}.combat`]}>
            {formatAmount(combat.health)} health, {formatAmount(combat.attack)} attack, {formatAmount(combat.defense)}{" "}
            defense
          </ExplainedValue>
        </dd>
      </dl>
      <div class="row">
        {assignButton(false)}
        {posts.some((post) => post.also) && assignButton(true)}
        {posts
          .filter((post) => post.role)
          .map((assign) => (
            <CommandButton command={{ assign }}>Be a {assign.role}</CommandButton>
          ))}
      </div>
      <CommandMenu of={options} labels={{ unassign: () => "Relieve", dismiss: () => "Dismiss" }} />
      <Abilities options={options} rules={rules} />
      <Section collapsible name="Traits">
        <Rules of={rules} />
      </Section>
    </div>
  );
}

function Recruits({ of }: { of: dungeon.Offer[] }): JSX.Element {
  const others = argsOfKind(session.game.options(), "recruit").filter((it) => it.with);
  const prices = (kind: string): { kind: string; with?: string | null }[] => [
    { kind },
    ...others.filter((it) => it.kind === kind),
  ];
  return (
    <div class="list">
      {of.flatMap((offer) =>
        prices(offer.id).map((recruit) => (
          <CommandButton
            key={offer.id + (recruit.with ?? "")}
            command={{ recruit }}
            description={<OfferDetails offer={offer} />}
          >
            <Portrait of={offer.id} />
            {offer.title}
          </CommandButton>
        )),
      )}
    </div>
  );
}

export function FolkPanel(): JSX.Element {
  const { inhabitants, population, populationLimit } = session.report;
  const selected = inhabitants.find((it) => it.name === selectedInhabitant.value);
  const [open, locked] = partitionByLock(
    catalogue.value.inhabitants.filter((it) => it.refusal?.code !== "not-for-hire"),
  );
  return (
    <>
      {selected && <Details key={selected.name} it={selected} />}
      <Section
        name={
          <ExplainedValue topics={["population", "meals"]}>
            Inhabitants {population} of {populationLimit}
          </ExplainedValue>
        }
      >
        <div class="list">
          {inhabitants.map((it) => (
            <button
              key={it.name}
              class="act"
              data-pick
              aria-pressed={it === selected}
              onClick={() => (selectedInhabitant.value = it.name)}
            >
              <span class="label">
                <Portrait of={it.kind} />
                {titleCase(it.name)}
                <span class="bad">{it.scared ? "scared" : it.hungry && "hungry"}</span>
              </span>
              <small>{it.away ? "away" : titleCase(it.room ?? "idle")}</small>
            </button>
          ))}
        </div>
      </Section>
      <Section name="Recruit">
        <Recruits of={open} />
      </Section>
      <Section collapsible name="Still locked">
        <Recruits of={locked} />
      </Section>
    </>
  );
}
