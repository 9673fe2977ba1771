// The interface for saved games: the lists of slots, and whether the current game is being stored.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Section, TextField } from "../shell/components";
import { enqueueTask, toast } from "../shell/notifications";
import { useSession } from "../shell/session";
import { exportGame, exportSlot, openSlot } from "./loading";
import { AUTOSAVE_MINUTES, describeStorageError, MAX_AUTOSAVES } from "./slots";
import type { Slot } from "./store";

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function SlotRow({ slot }: { slot: Slot }): JSX.Element {
  const [session, [isConfirming, setConfirming]] = [useSession(), useState(false)];
  const remove = (): void => {
    if (isConfirming) enqueueTask(`${slot.name} can't be deleted`, () => session.saves.delete(slot));
    else setTimeout(() => setConfirming(false), 3000);
    setConfirming(!isConfirming);
  };
  return (
    <li data-slot={slot.kind}>
      <span>
        <b>{slot.name}</b>
        {slot.date}
        <small>{TIME_FORMAT.format(slot.written)}</small>
      </span>
      <button onClick={() => openSlot(session, slot)}>Open</button>
      <button onClick={() => exportSlot(session, slot)}>Export</button>
      <button onClick={remove}>{isConfirming ? "Delete: sure?" : "Delete"}</button>
    </li>
  );
}

function Slots({ of }: { of: Slot[] }): JSX.Element {
  return (
    <ul class="slots">
      {of.map((slot) => (
        <SlotRow key={slot.id} slot={slot} />
      ))}
    </ul>
  );
}

export function SavedGames(): JSX.Element {
  const [session, [input, setInput]] = [useSession(), useState("")];
  const { saves } = session;
  const ofKind = (...kinds: Slot["kind"][]): Slot[] => saves.slots.value.filter((it) => kinds.includes(it.kind));
  const [named, autosaves, backups] = [ofKind("named"), ofKind("autosave"), ofKind("backup", "current")];
  const name = input.trim().normalize();
  const save = async (): Promise<void> => {
    session.update();
    await saves.saveAs(name, session.snapshot()).catch((cause: unknown) => {
      throw new Error(`It is not saved, because ${describeStorageError(cause)}.`, { cause });
    });
    setInput("");
    toast(`${name} is saved.`);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    enqueueTask(`${name} can't be saved`, save);
  };
  return (
    <Section name="Saved games">
      <p class="dim" data-testid="kept">
        {saves.failure.value || !saves.storedDate.value
          ? "This game is not kept in this browser."
          : `This browser has kept this game up to ${saves.storedDate.value}.`}
      </p>
      <form class="row" onSubmit={submit}>
        <TextField name="Name" value={input} onInput={setInput} />
        <button disabled={!name}>{named.some((it) => it.name === name) ? "Replace" : "Save"}</button>
      </form>
      <Slots of={named} />
      <Section collapsible name={`Autosaves (${autosaves.length})`}>
        <p class="dim">
          One is made every {AUTOSAVE_MINUTES} minutes of play, and the last {MAX_AUTOSAVES} stay.
        </p>
        <Slots of={autosaves} />
      </Section>
      <Section collapsible name={`Backups (${backups.length})`}>
        <p class="dim">One is made whenever a game is replaced, and it stays until you delete it.</p>
        <Slots of={backups} />
      </Section>
    </Section>
  );
}

/** A warning that stays on the screen for as long as the current game can't be stored. */
export function StorageWarning(): JSX.Element | null {
  const session = useSession();
  const failure = session.saves.failure.value;
  if (!failure) return null;
  return (
    <p class="hint warning" data-testid="not-kept">
      <span>
        <b>This game is not being kept</b>, because {failure}. Export it before you leave. The Game tab can delete saved
        games to make room.
      </span>
      <button onClick={() => exportGame(session)}>Export game</button>
    </p>
  );
}

/** Replaces the whole page once another tab has taken the game over, so that no progress is made here and then lost. */
export function TakenOverScreen(): JSX.Element {
  const session = useSession();
  return (
    <div class="plain">
      <h2>This game has moved to a newer tab</h2>
      <p>It is played in one tab at a time, so that neither writes over the other.</p>
      <div class="row">
        <button onClick={() => location.reload()}>Play here instead</button>
        <button onClick={() => exportGame(session)}>Export the game as it was here</button>
      </div>
    </div>
  );
}
