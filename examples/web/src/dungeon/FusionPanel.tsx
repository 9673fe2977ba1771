import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Figure";
import { bodies } from "../shell/commands";
import { Price, Section, Ticks } from "../shell/parts";
import { title } from "../shell/words";
import { Job } from "./parts";
import { catalogue, Do, table } from "./table";

function Vat({ room }: { room: string }): JSX.Element {
  const [ticked, setTicked] = useState<string[]>([]);
  const names = table.report.inhabitants.map((it) => it.name);
  const parents = ticked.filter((it) => names.includes(it));
  const refusal = table.game.check({ fuse: { room, parents } });
  return (
    <>
      <div class="list">
        {bodies(table.game.options(room), "fuse").map((fuse) => (
          <Do command={{ fuse }}>
            {title(fuse.into ?? "")} <small>of {fuse.parents.map(title).join(" and ")}</small>
          </Do>
        ))}
      </div>
      <p class="dim">Or choose the parents:</p>
      <Ticks of={names.map((it) => [it, title(it)])} ticked={parents} onTick={setTicked} />
      <div class="row">
        {(refusal?.code === "ambiguous" ? refusal.options : [null]).map((into) => (
          <Do command={{ fuse: { room, parents, into } }}>Fuse {into ? `into ${title(into)}` : "them"}</Do>
        ))}
      </div>
    </>
  );
}

export function FusionPanel(): JSX.Element {
  const vats = table.report.rooms.filter((room) => room.fuses && room.built);
  return (
    <>
      {!vats.length && <p class="dim">No room of yours can make hybrids yet.</p>}
      {vats.map((room) => (
        <Section key={room.name} name={title(room.name)}>
          {room.job ? <Job job={room.job} /> : <Vat room={room.name} />}
        </Section>
      ))}
      <Section name="Recipes">
        {catalogue.value.fusions.map((it) => (
          <div class="card">
            <p class="change">
              <span>
                <Portrait of={it.into} /> <b>{title(it.into)}</b>
              </span>{" "}
              <Price of={it.cost} />
            </p>
            <p class="dim">
              {it.parents.map(title).join(" + ")}
              {it.needs && `, if ${it.needs}`}
            </p>
          </div>
        ))}
      </Section>
    </>
  );
}
