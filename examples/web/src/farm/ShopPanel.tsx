import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { argsOfKind } from "../shell/commands";
import { Section, Stock } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { OfferDetails, OfferList } from "./components";
import { CommandButton, offers, options, session } from "./state";

export function ShopPanel(): JSX.Element {
  const [{ items, resources, storage }, [count, setCount]] = [session.report, useState(1)];
  const spare = argsOfKind(options.value, "sell").filter(({ item }) => resources[item] !== "0");
  return (
    <>
      <Section name="Bag">
        <div class="row wide">
          {items.map((id) => (
            <Stock id={id} amount={resources[id]} limit={storage[id]} />
          ))}
        </div>
      </Section>
      <div class="joined">
        {[1, 5, 25].map((it) => (
          <button aria-pressed={count === it} onClick={() => setCount(it)}>
            {it} at a time
          </button>
        ))}
      </div>
      <OfferList
        name="Buy"
        of={offers("ware")}
        renderOffer={(it) => (
          <CommandButton
            key={it.id}
            command={{ buy: { item: it.id, count } }}
            description={<OfferDetails offer={it} />}
          >
            <Icon of={it.id} />
            Buy {it.name}
          </CommandButton>
        )}
      />
      <Section name="Sell">
        <div class="row">
          {spare.map(({ item }) => (
            <CommandButton key={item} command={{ sell: { item, count } }}>
              Sell {titleCase(item)}
            </CommandButton>
          ))}
        </div>
      </Section>
    </>
  );
}
