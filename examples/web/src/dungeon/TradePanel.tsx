import type { JSX } from "preact";
import { formatTimed, Section, Stock, Tags } from "../shell/components";
import { capitalise } from "../shell/formatting";
import { CommandButton, session } from "./state";

/** Shows the offers of merchants and of other world events, and the items that the player holds. */
export function TradePanel(): JSX.Element {
  const { omens, items } = session.report;
  const offers = session.game.rules().filter((it) => it.ability && !it.prisoner);
  const held = Object.entries(items).filter(([, count]) => count !== "0");
  return (
    <>
      <Section name="Abroad">
        <Tags of={omens.map((it) => (it.begun ? "" : "Coming: ") + formatTimed(it))} />
        {!omens.length && <p class="dim">Nothing stirs. Merchants show here when they are on their way.</p>}
      </Section>
      {[...new Set(offers.map((it) => it.from))].map((from) => (
        <Section key={from} name={from}>
          <div class="list">
            {offers
              .filter((it) => it.from === from)
              .map((rule) => (
                <CommandButton
                  key={rule.id}
                  command={{ use: { rule: rule.id } }}
                  description={<p>{capitalise(rule.text)}</p>}
                >
                  {rule.title}
                </CommandButton>
              ))}
          </div>
        </Section>
      ))}
      {held.length > 0 && (
        <Section name="Items">
          <div class="row wide">
            {held.map(([id, amount]) => (
              <Stock id={id} amount={amount} />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
