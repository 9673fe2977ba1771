import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Figure";
import { argsOfKind } from "../shell/commands";
import { CheckboxList, Price, Section } from "../shell/components";
import { titleCase } from "../shell/formatting";
import { Job } from "./components";
import { catalogue, CommandButton, session } from "./state";

function Vat({ room }: { room: string }): JSX.Element {
  const [checked, setChecked] = useState<string[]>([]);
  const names = session.report.inhabitants.map((it) => it.name);
  const parents = checked.filter((it) => names.includes(it));
  const refusal = session.game.check({ fuse: { room, parents } });
  return (
    <>
      <div class="list">
        {argsOfKind(session.game.options(room), "fuse").map((fuse) => (
          <CommandButton command={{ fuse }}>
            {titleCase(fuse.into ?? "")} <small>of {fuse.parents.map(titleCase).join(" and ")}</small>
          </CommandButton>
        ))}
      </div>
      <p class="dim">Or choose the parents:</p>
      <CheckboxList of={names.map((it) => [it, titleCase(it)])} checked={parents} onChange={setChecked} />
      <div class="row">
        {(refusal?.code === "ambiguous" ? refusal.options : [null]).map((into) => (
          <CommandButton command={{ fuse: { room, parents, into } }}>
            Fuse {into ? `into ${titleCase(into)}` : "them"}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

export function FusionPanel(): JSX.Element {
  const vats = session.report.rooms.filter((room) => room.fuses && room.built);
  return (
    <>
      {!vats.length && <p class="dim">No room of yours can make hybrids yet.</p>}
      {vats.map((room) => (
        <Section key={room.name} name={titleCase(room.name)}>
          {room.job ? <Job job={room.job} /> : <Vat room={room.name} />}
        </Section>
      ))}
      <Section name="Recipes">
        {catalogue.value.fusions.map((it) => (
          <div class="card">
            <p class="change">
              <span>
                <Portrait of={it.into} /> <b>{titleCase(it.into)}</b>
              </span>{" "}
              <Price of={it.cost} />
            </p>
            <p class="dim">
              {it.parents.map(titleCase).join(" + ")}
              {it.needs && `, if ${it.needs}`}
            </p>
          </div>
        ))}
      </Section>
    </>
  );
}
