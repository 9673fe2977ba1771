import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { Icon } from "../art/Icon";
import { Meter, percent, Section, Tags } from "../shell/parts";
import { clock, short, title } from "../shell/words";
import { Wield } from "./parts";
import { catalogue, Do, table } from "./table";
import { atRoom, setting } from "./tools";

function Invasion({ of }: { of: dungeon.InvasionInfo }): JSX.Element {
  const isHere = of.stage === "under-way";
  const rallying = (who: string): JSX.Element => (
    <Wield
      key={who}
      kind="rally"
      tool={atRoom(who, `Choose where ${title(who)} is to fight.`, (to) => ({ rally: { who, to } }))}
    >
      {title(who)}
    </Wield>
  );
  return (
    <>
      <Section name={`${title(of.kind)}: ${isHere ? `turn ${of.turns}` : `due ${clock(of.due)}`}`}>
        <Tags
          of={[
            isHere && `Morale ${of.morale}`,
            ...Object.entries(of.objectives).map(([id, isMet]) => title(id) + (isMet ? " (met)" : "")),
          ]}
        />
        {isHere && (
          <div class="row">
            <button onClick={() => table.skip(1)}>Next turn</button>
            <Do command="surrender">Surrender</Do>
          </div>
        )}
        {of.party.map(({ name, class: kind, combat, wounds, room }) => (
          <Meter key={name} share={percent(Number(combat.health) - Number(wounds), combat.health)}>
            <Portrait of={kind} /> {title(name)}{" "}
            <small>
              {short(combat.health)} health, {short(combat.attack)} attack{room && `, in ${title(room)}`}
            </small>
          </Meter>
        ))}
      </Section>
      {isHere && (
        <Section name="Rally">
          <div class="row">{table.report.inhabitants.map((it) => rallying(it.name))}</div>
        </Section>
      )}
    </>
  );
}

export function DefencePanel(): JSX.Element {
  const { invasion, foreseenInvasion, lastInvasion, traps } = table.report;
  const kinds = catalogue.value.traps.map((offer) => ({ offer, held: traps.filter((it) => it.id === offer.id) }));
  return (
    <>
      {invasion ? (
        <Invasion of={invasion} />
      ) : (
        <Section name="All is quiet">
          {foreseenInvasion && <p>The next invasion is foreseen in {foreseenInvasion}.</p>}
          {lastInvasion.length > 0 && <Tags of={["Last time:", ...lastInvasion.map(title)]} />}
        </Section>
      )}
      <Section name="Trap inventory">
        {!traps.length && <p class="dim">A Trap Workshop makes traps.</p>}
        <div class="list" data-testid="inventory">
          {kinds.map(
            ({ offer, held }) =>
              held[0] && (
                <Wield
                  key={offer.id}
                  kind="place"
                  tool={setting(offer.id, false)}
                  offer={{ ...offer, cost: {}, refusal: null }}
                >
                  <Icon of={offer.id} />
                  {offer.title} ×{held.length}{" "}
                  <small>
                    {short(held[0].damage)} damage, {held[0].uses} uses
                  </small>
                </Wield>
              ),
          )}
        </div>
      </Section>
      <Section name="Buy and set">
        <div class="list">
          {kinds.map(
            ({ offer }) =>
              Object.keys(offer.cost).length > 0 && (
                <Wield key={offer.id} kind="place" tool={setting(offer.id, true)} offer={offer}>
                  <Icon of={offer.id} />
                  {offer.title}
                </Wield>
              ),
          )}
        </div>
      </Section>
    </>
  );
}
