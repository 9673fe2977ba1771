import type { dungeon } from "blunderdark";
import type { JSX } from "preact";
import { Portrait } from "../art/Figure";
import { Icon } from "../art/Icon";
import { Meter, percent, Section, Tags } from "../shell/components";
import { formatAmount, formatDate, titleCase } from "../shell/formatting";
import { OfferToolButton } from "./components";
import { catalogue, CommandButton, session } from "./state";
import { roomTool, trapTool } from "./tools";

function Invasion({ of }: { of: dungeon.InvasionInfo }): JSX.Element {
  const isHere = of.stage === "under-way";
  const rallyButton = (who: string): JSX.Element => (
    <OfferToolButton
      key={who}
      kind="rally"
      tool={roomTool(who, `Choose where ${titleCase(who)} is to fight.`, (to) => ({ rally: { who, to } }))}
    >
      {titleCase(who)}
    </OfferToolButton>
  );
  return (
    <>
      <Section name={`${titleCase(of.kind)}: ${isHere ? `turn ${of.turns}` : `due ${formatDate(of.due)}`}`}>
        <Tags
          of={[
            isHere && `Morale ${of.morale}`,
            ...Object.entries(of.objectives).map(([id, isMet]) => titleCase(id) + (isMet ? " (met)" : "")),
          ]}
        />
        {isHere && (
          <div class="row">
            <button onClick={() => session.skip(1)}>Next turn</button>
            <CommandButton command="surrender">Surrender</CommandButton>
          </div>
        )}
        {of.party.map(({ name, class: kind, combat, wounds, room }) => (
          <Meter key={name} percentage={percent(Number(combat.health) - Number(wounds), combat.health)}>
            <Portrait of={kind} /> {titleCase(name)}{" "}
            <small>
              {formatAmount(combat.health)} health, {formatAmount(combat.attack)} attack
              {room && `, in ${titleCase(room)}`}
            </small>
          </Meter>
        ))}
      </Section>
      {isHere && (
        <Section name="Rally">
          <div class="row">{session.report.inhabitants.map((it) => rallyButton(it.name))}</div>
        </Section>
      )}
    </>
  );
}

export function DefencePanel(): JSX.Element {
  const { invasion, foreseenInvasion, lastInvasion, traps, tallies } = session.report;
  const standing = ["disgrace", "renown"].filter((id) => Number(tallies[id]) > 0);
  const kinds = catalogue.value.traps.map((offer) => ({ offer, held: traps.filter((it) => it.id === offer.id) }));
  return (
    <>
      {invasion ? (
        <Invasion of={invasion} />
      ) : (
        <Section name="All is quiet">
          {foreseenInvasion && <p>The next invasion is foreseen in {foreseenInvasion}.</p>}
          {lastInvasion.length > 0 && <Tags of={["Last time:", ...lastInvasion.map(titleCase)]} />}
        </Section>
      )}
      {standing.length > 0 && <Tags of={standing.map((id) => `${titleCase(id)} ${formatAmount(tallies[id])}`)} />}
      <Section name="Trap inventory">
        {!traps.length && <p class="dim">A Trap Workshop makes traps.</p>}
        <div class="list" data-testid="inventory">
          {kinds.map(
            ({ offer, held }) =>
              held[0] && (
                <OfferToolButton
                  key={offer.id}
                  kind="place"
                  tool={trapTool(offer.id, false)}
                  offer={{ ...offer, cost: {}, refusal: null }}
                >
                  <Icon of={offer.id} />
                  {offer.title} ×{held.length}{" "}
                  <small>
                    {formatAmount(held[0].damage)} damage, {held[0].uses} uses
                  </small>
                </OfferToolButton>
              ),
          )}
        </div>
      </Section>
      <Section name="Buy and set">
        <div class="list">
          {kinds.map(
            ({ offer }) =>
              Object.keys(offer.cost).length > 0 && (
                <OfferToolButton key={offer.id} kind="place" tool={trapTool(offer.id, true)} offer={offer}>
                  <Icon of={offer.id} />
                  {offer.title}
                </OfferToolButton>
              ),
          )}
        </div>
      </Section>
    </>
  );
}
