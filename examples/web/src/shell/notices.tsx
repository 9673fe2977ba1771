// Dialogs and toasts.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "./words";

export interface Dialog {
  heading: string;
  body: ComponentChildren;
  /** The action of each button, by label. Every button also closes the dialog. */
  choices?: Record<string, () => void>;
  /** The label of the button that only closes the dialog. */
  exit?: string;
  onClose?: () => void;
}

/** The queue of dialogs. Only the first is shown, so that no message hides another. */
export const dialogs = signal<(Dialog & { id: number })[]>([]);
const toasts = signal<string[]>([]);
let lastId = 0;

export function tell(dialog: Dialog): void {
  dialogs.value = [...dialogs.value, { ...dialog, id: ++lastId }];
}

/** Closes the dialog that is shown. */
export function dismiss(): void {
  const [shown, ...rest] = dialogs.value;
  dialogs.value = rest;
  shown?.onClose?.();
}

/** Shows a confirmation dialog, and resolves to whether the player pressed the button labelled `yes`. */
export function ask(heading: string, body: ComponentChildren, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    tell({ heading, body, choices: { [yes]: () => resolve(true) }, exit: "Cancel", onClose: () => resolve(false) });
  });
}

export function toast(text: string): void {
  if (toasts.value.includes(text)) return;
  toasts.value = [...toasts.value.slice(-2), text];
  setTimeout(() => (toasts.value = toasts.value.filter((it) => it !== text)), 4500);
}

let earlierWork = Promise.resolve();

/** Queues asynchronous work, so that no two jobs overlap and undo each other. A failure is shown in a dialog. */
export function attempt(heading: string, work: () => Promise<unknown>): void {
  earlierWork = earlierWork.then(work).then(
    () => undefined,
    (error: unknown) => tell({ heading, body: <pre>{messageOf(error)}</pre> }),
  );
}

function Modal({ heading, body, choices = {}, exit = "Close" }: Dialog): JSX.Element {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => box.current?.showModal(), []);
  const choose = (choice: () => void): void => {
    choice();
    dismiss();
  };
  return (
    <dialog ref={box} onClose={dismiss}>
      <h2>{heading}</h2>
      <div>{body}</div>
      <footer class="row">
        <button onClick={dismiss}>{exit}</button>
        {Object.entries(choices).map(([label, choice]) => (
          <button onClick={() => choose(choice)}>{label}</button>
        ))}
      </footer>
    </dialog>
  );
}

export function Notices(): JSX.Element {
  const [shown] = dialogs.value;
  return (
    <>
      {shown && <Modal key={shown.id} {...shown} />}
      <div class="toasts" role="alert">
        {toasts.value.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </>
  );
}
