import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { bodies } from "../shell/commands";
import { Menu } from "../shell/Do";
import { lasting, Rules, Section, Tags } from "../shell/parts";
import { Why } from "../shell/Tip";
import { short, title } from "../shell/words";
import { Abilities, About, byLock, Wield } from "./parts";
import { catalogue, chosenFolk, Do, table } from "./table";
import { atRoom } from "./tools";

function Details({ it }: { it: dungeon.InhabitantInfo }): JSX.Element {
  const { name: who, combat } = it;
  const [options, rules] = [table.game.options(who), table.game.rules(who)];
  const posts = bodies(options, "assign");
  const sending = (also: boolean): JSX.Element => (
    <Wield
      kind="assign"
      tool={atRoom(`${who} ${String(also)}`, `Choose a room for ${title(who)}.`, (to) => ({
        assign: { who, to, also },
      }))}
    >
      {also ? "Also work in…" : "Send to…"}
    </Wield>
  );
  return (
    <div class="card">
      <h2>
        <Portrait of={it.kind} /> {title(who)}
      </h2>
      <Tags
        of={[
          it.role && title(it.role),
          it.away && "Away",
          it.hungry && `Hungry for ${it.unfedHours}h`,
          ...it.statuses.map(lasting),
          ...it.lineage.map((kind) => `Part ${title(kind)}`),
        ]}
      />
      <dl>
        <dt>Works in</dt>
        <dd>{[it.room ?? "nowhere", ...it.also].map(title).join(", ")}</dd>
        <dt>Efficiency</dt>
        <dd>
          <Why topics={[who]}>×{short(it.efficiency, 2)}</Why>
        </dd>
        <dt>Nerve</dt>
        <dd>
          <Why topics={[`${who}.fear`]}>{it.scared ? "Scared" : "Steady"}</Why>
        </dd>
        <dt>In a fight</dt>
        <dd>
          <Why topics={[`${who}.combat`]}>
            {short(combat.health)} health, {short(combat.attack)} attack, {short(combat.defense)} defense
          </Why>
        </dd>
      </dl>
      <div class="row">
        {sending(false)}
        {posts.some((post) => post.also) && sending(true)}
        {posts
          .filter((post) => post.role)
          .map((assign) => (
            <Do command={{ assign }}>Be a {assign.role}</Do>
          ))}
      </div>
      <Menu of={options} labels={{ unassign: () => "Relieve", dismiss: () => "Dismiss" }} />
      <Abilities options={options} rules={rules} />
      <Section folded name="Traits">
        <Rules of={rules} />
      </Section>
    </div>
  );
}

function Recruits({ of }: { of: dungeon.Offer[] }): JSX.Element {
  const others = bodies(table.game.options(), "recruit").filter((it) => it.with);
  const prices = (kind: string): { kind: string; with?: string | null }[] => [
    { kind },
    ...others.filter((it) => it.kind === kind),
  ];
  return (
    <div class="list">
      {of.flatMap((offer) =>
        prices(offer.id).map((recruit) => (
          <Do key={offer.id + (recruit.with ?? "")} command={{ recruit }} about={<About offer={offer} />}>
            <Portrait of={offer.id} />
            {offer.title}
          </Do>
        )),
      )}
    </div>
  );
}

export function FolkPanel(): JSX.Element {
  const { inhabitants, population, populationLimit } = table.report;
  const chosen = inhabitants.find((it) => it.name === chosenFolk.value);
  const [open, locked] = byLock(catalogue.value.inhabitants.filter((it) => it.refusal?.code !== "not-for-hire"));
  return (
    <>
      {chosen && <Details key={chosen.name} it={chosen} />}
      <Section
        name={
          <Why topics={["population", "meals"]}>
            Inhabitants {population} of {populationLimit}
          </Why>
        }
      >
        <div class="list">
          {inhabitants.map((it) => (
            <button
              key={it.name}
              class="act"
              data-pick
              aria-pressed={it === chosen}
              onClick={() => (chosenFolk.value = it.name)}
            >
              <span class="label">
                <Portrait of={it.kind} />
                {title(it.name)}
                <span class="bad">{it.scared ? "scared" : it.hungry && "hungry"}</span>
              </span>
              <small>{it.away ? "away" : title(it.room ?? "idle")}</small>
            </button>
          ))}
        </div>
      </Section>
      <Section name="Recruit">
        <Recruits of={open} />
      </Section>
      <Section folded name="Still locked">
        <Recruits of={locked} />
      </Section>
    </>
  );
}
