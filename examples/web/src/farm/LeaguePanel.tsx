import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bodies } from "../shell/commands";
import { download } from "../shell/download";
import { attempt } from "../shell/notices";
import { Field, FileButton, Section } from "../shell/parts";
import { anySeed } from "../shell/sitting";
import { Do, options, table } from "./table";
import { useSquad } from "./WorldPanel";

/** Shows the controls for multiplayer, in which friends exchange files and trust each other not to cheat. */
export function LeaguePanel(): JSX.Element {
  const [[name, setName], [receipt, setReceipt]] = [useState("my-farm"), useState("")];
  const [[prize, setPrize], [stamp, setStamp]] = [useState("prize"), useState("stamp")];
  const [squad, ticks] = useSquad(bodies(options.value, "muster")[0]?.squad ?? []);
  const id = (text: string): string =>
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 24)
      .replace(/-$/, "") ?? "unnamed";
  const snapshot = table.game.snapshot();
  const raid = async (file?: File): Promise<void> => {
    const made = table.game.raid((await file?.text()) ?? "", anySeed());
    download("receipt.json", made);
    setReceipt(made);
  };
  const read = async (file?: File): Promise<void> => setReceipt((await file?.text()) ?? "");
  return (
    <>
      <Field name="Your farm's name" value={name} onType={setName} />
      <Section name="Be raided">
        <div class="row">
          <Do command={{ publish: id(name) }}>Publish a snapshot</Do>
          <Do command="withdraw">Withdraw it</Do>
          {snapshot && <button onClick={() => download(`${id(name)}.json`, snapshot)}>Export it for a friend</button>}
        </div>
      </Section>
      <Section name="Raid a friend">
        {ticks}
        <div class="row">
          <Do command={{ muster: { farm: id(name), squad } }}>Muster</Do>
          <FileButton
            name="Raid a snapshot"
            onFiles={(files) => attempt("There can be no raid", () => raid(files[0]))}
          />
          <Do command="return">Call them home</Do>
        </div>
      </Section>
      <Section name="Settle">
        <p class="dim">A raid makes a receipt, which both farms settle.</p>
        <div class="row">
          <FileButton name="Open a receipt" onFiles={(files) => attempt("It can't be read", () => read(files[0]))} />
          <Do command={{ settle: receipt }} then={() => setReceipt("")}>
            Settle it
          </Do>
        </div>
      </Section>
      <Section folded name="Prizes">
        <p class="dim">Whoever runs a contest tells you these two.</p>
        <Field name="Prize" value={prize} onType={setPrize} />
        <Field name="Stamp" value={stamp} onType={setStamp} />
        <Do command={{ award: { prize: id(prize), stamp: id(stamp) } }}>Claim</Do>
      </Section>
    </>
  );
}
