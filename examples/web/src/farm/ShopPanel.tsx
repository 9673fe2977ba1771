import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { bodies } from "../shell/commands";
import { Section, Stock } from "../shell/parts";
import { title } from "../shell/words";
import { About, Shelf } from "./parts";
import { Do, offers, options, table } from "./table";

export function ShopPanel(): JSX.Element {
  const [{ items, resources, storage }, [count, setCount]] = [table.report, useState(1)];
  const spare = bodies(options.value, "sell").filter(({ item }) => resources[item] !== "0");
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
      <Shelf
        name="Buy"
        of={offers("ware")}
        each={(it) => (
          <Do key={it.id} command={{ buy: { item: it.id, count } }} about={<About offer={it} />}>
            <Icon of={it.id} />
            Buy {it.name}
          </Do>
        )}
      />
      <Section name="Sell">
        <div class="row">
          {spare.map(({ item }) => (
            <Do key={item} command={{ sell: { item, count } }}>
              Sell {title(item)}
            </Do>
          ))}
        </div>
      </Section>
    </>
  );
}
