// The interface for saved games: the lists of slots, and whether the current game is being stored.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, toast } from "../shell/notices";
import { Field, Section } from "../shell/parts";
import { useTable } from "../shell/table";
import { AUTOSAVE_MINUTES, AUTOSAVES, causeOf } from "./keeper";
import { exportGame, exportSlot, openSlot } from "./opening";
import type { Slot } from "./store";

const WRITTEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function SlotRow({ slot }: { slot: Slot }): JSX.Element {
  const [table, [isArmed, arm]] = [useTable(), useState(false)];
  const remove = (): void => {
    if (isArmed) attempt(`${slot.name} can't be deleted`, () => table.keeper.delete(slot));
    else setTimeout(() => arm(false), 3000);
    arm(!isArmed);
  };
  return (
    <li data-slot={slot.kind}>
      <span>
        <b>{slot.name}</b>
        {slot.date}
        <small>{WRITTEN.format(slot.written)}</small>
      </span>
      <button onClick={() => openSlot(table, slot)}>Open</button>
      <button onClick={() => exportSlot(table, slot)}>Export</button>
      <button onClick={remove}>{isArmed ? "Delete: sure?" : "Delete"}</button>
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
  const [table, [typed, setTyped]] = [useTable(), useState("")];
  const { keeper } = table;
  const ofKind = (...kinds: Slot["kind"][]): Slot[] => keeper.slots.value.filter((it) => kinds.includes(it.kind));
  const [named, autosaves, backups] = [ofKind("named"), ofKind("autosave"), ofKind("backup", "current")];
  const name = typed.trim().normalize();
  const save = async (): Promise<void> => {
    table.settle();
    await keeper.saveAs(name, table.snapshot()).catch((cause: unknown) => {
      throw new Error(`It is not saved, because ${causeOf(cause)}.`, { cause });
    });
    setTyped("");
    toast(`${name} is saved.`);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(`${name} can't be saved`, save);
  };
  return (
    <Section name="Saved games">
      <p class="dim" data-testid="kept">
        {keeper.trouble.value || !keeper.keptDate.value
          ? "This game is not kept in this browser."
          : `This browser has kept this game up to ${keeper.keptDate.value}.`}
      </p>
      <form class="row" onSubmit={submit}>
        <Field name="Name" value={typed} onType={setTyped} />
        <button disabled={!name}>{named.some((it) => it.name === name) ? "Replace" : "Save"}</button>
      </form>
      <Slots of={named} />
      <Section folded name={`Autosaves (${autosaves.length})`}>
        <p class="dim">
          One is made every {AUTOSAVE_MINUTES} minutes of play, and the last {AUTOSAVES} stay.
        </p>
        <Slots of={autosaves} />
      </Section>
      <Section folded name={`Backups (${backups.length})`}>
        <p class="dim">One is made whenever a game is replaced, and it stays until you delete it.</p>
        <Slots of={backups} />
      </Section>
    </Section>
  );
}

/** A warning that stays on the screen for as long as the current game can't be stored. */
export function NotKept(): JSX.Element | null {
  const table = useTable();
  const trouble = table.keeper.trouble.value;
  if (!trouble) return null;
  return (
    <p class="hint warning" data-testid="not-kept">
      <span>
        <b>This game is not being kept</b>, because {trouble}. Export it before you leave. The Game tab can delete saved
        games to make room.
      </span>
      <button onClick={() => exportGame(table)}>Export game</button>
    </p>
  );
}

/** Replaces the whole page once another tab has taken the game over, so that no progress is made here and then lost. */
export function TakenOver(): JSX.Element {
  const table = useTable();
  return (
    <div class="plain">
      <h2>This game has moved to a newer tab</h2>
      <p>It is played in one tab at a time, so that neither writes over the other.</p>
      <div class="row">
        <button onClick={() => location.reload()}>Play here instead</button>
        <button onClick={() => exportGame(table)}>Export the game as it was here</button>
      </div>
    </div>
  );
}
