import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { argsOfKind } from "../shell/commands";
import { FileButton, Section, TextField } from "../shell/components";
import { download } from "../shell/download";
import { enqueueTask } from "../shell/notifications";
import { randomSeed } from "../shell/startup";
import { CommandButton, options, session } from "./state";
import { useSquad } from "./WorldPanel";

/** Two farms with one name can't raid each other, so each visit suggests a name of its own. */
const defaultName = `farm-${randomSeed().slice(-4)}`;

/** Shows the controls for multiplayer, in which friends exchange files and trust each other not to cheat. */
export function LeaguePanel(): JSX.Element {
  const [[name, setName], [receipt, setReceipt]] = [useState(defaultName), useState("")];
  const [[prize, setPrize], [stamp, setStamp]] = [useState("prize"), useState("stamp")];
  const [proof, setProof] = useState("");
  const [squad, checkboxes] = useSquad(argsOfKind(options.value, "muster")[0]?.squad ?? []);
  const slugify = (text: string): string =>
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 24)
      .replace(/-$/, "") ?? "unnamed";
  const snapshot = session.game.snapshot();
  const raid = async (file?: File): Promise<void> => {
    const newReceipt = session.game.raid((await file?.text()) ?? "", randomSeed());
    download("receipt.json", newReceipt);
    setReceipt(newReceipt);
  };
  const read = async (file?: File): Promise<void> => setReceipt((await file?.text()) ?? "");
  return (
    <>
      <TextField name="Your farm's name" value={name} onInput={setName} />
      <Section name="Be raided">
        <div class="row">
          <CommandButton command={{ publish: slugify(name) }}>Publish a snapshot</CommandButton>
          <CommandButton command="withdraw">Withdraw it</CommandButton>
          {snapshot && (
            <button onClick={() => download(`${slugify(name)}.json`, snapshot)}>Export it for a friend</button>
          )}
        </div>
      </Section>
      <Section name="Raid a friend">
        {checkboxes}
        <div class="row">
          <CommandButton command={{ muster: { farm: slugify(name), squad } }}>Muster</CommandButton>
          <FileButton
            name="Raid a snapshot"
            onFiles={(files) => enqueueTask("There can be no raid", () => raid(files[0]))}
          />
          <CommandButton command="return">Call them home</CommandButton>
        </div>
      </Section>
      <Section name="Settle">
        <p class="dim">A raid makes a receipt, which both farms settle.</p>
        <div class="row">
          <FileButton
            name="Open a receipt"
            onFiles={(files) => enqueueTask("It can't be read", () => read(files[0]))}
          />
          <CommandButton command={{ settle: receipt }} onAccepted={() => setReceipt("")}>
            Settle it
          </CommandButton>
        </div>
      </Section>
      <Section collapsible name="Prizes">
        <p class="dim">Whoever runs a contest tells you these two, and sends its board as proof.</p>
        <TextField name="Prize" value={prize} onInput={setPrize} />
        <TextField name="Stamp" value={stamp} onInput={setStamp} />
        <div class="row">
          <FileButton
            name="Open a board"
            onFiles={(files) => enqueueTask("It can't be read", async () => setProof((await files[0]?.text()) ?? ""))}
          />
          <CommandButton command={{ award: { prize: slugify(prize), stamp: slugify(stamp), proof } }}>
            Claim
          </CommandButton>
        </div>
      </Section>
    </>
  );
}
