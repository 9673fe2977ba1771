import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { argsOfKind } from "../shell/commands";
import { Section } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { offerButton, OfferList, OfferToolButton } from "./components";
import { offers, options } from "./state";
import { buildTool, tileTool } from "./tools";

export function BuildPanel(): JSX.Element {
  // Plots are listed first, because they are built most often.
  const kinds = offers("building").sort((a, b) => Number(b.id.endsWith("plot")) - Number(a.id.endsWith("plot")));
  return (
    <>
      <OfferList
        name="Buildings"
        of={kinds}
        renderOffer={(it) => (
          <OfferToolButton key={it.id} kind="build" tool={buildTool(it.id)} offer={it}>
            <Icon of={it.id} />
            {it.name}
          </OfferToolButton>
        )}
      />
      <Section name="Ground">
        <div class="row">
          <OfferToolButton kind="clear" tool={tileTool("clear", "Choose what to clear.", (clear) => ({ clear }))}>
            <Icon of="shovel" />
            Clear
          </OfferToolButton>
          {argsOfKind(options.value, "pave").map(({ kind }) => (
            <OfferToolButton kind="pave" tool={tileTool(kind, "Choose the tiles.", (at) => ({ pave: { kind, at } }))}>
              <Icon of={kind} />
              Lay a {titleCase(kind)}
            </OfferToolButton>
          ))}
        </div>
      </Section>
      <OfferList
        name="Land"
        of={offers("land").filter((it) => !it.had)}
        renderOffer={offerButton((expand) => ({ expand }))}
      />
    </>
  );
}
