// Dialogs and toasts.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "./formatting";

export interface Dialog {
  heading: string;
  body: ComponentChildren;
  /** The action of each button, by label. Every button also closes the dialog. */
  choices?: Record<string, () => void>;
  /** The label of the button that only closes the dialog. */
  closeLabel?: string;
  onClose?: () => void;
}

/** The queue of dialogs. Only the first is shown, so that no message hides another. */
export const dialogs = signal<(Dialog & { id: number })[]>([]);
const toasts = signal<string[]>([]);
let lastId = 0;

export function showDialog(dialog: Dialog): void {
  dialogs.value = [...dialogs.value, { ...dialog, id: ++lastId }];
}

/** Closes the dialog that is shown. */
export function closeDialog(): void {
  const [shown, ...rest] = dialogs.value;
  dialogs.value = rest;
  shown?.onClose?.();
}

/** Shows a confirmation dialog, and resolves to whether the player pressed the button labelled `confirmLabel`. */
export function showConfirmation(heading: string, body: ComponentChildren, confirmLabel: string): Promise<boolean> {
  return new Promise((resolve) => {
    showDialog({
      heading,
      body,
      choices: { [confirmLabel]: () => resolve(true) },
      closeLabel: "Cancel",
      onClose: () => resolve(false),
    });
  });
}

export function toast(text: string): void {
  if (toasts.value.includes(text)) return;
  toasts.value = [...toasts.value.slice(-2), text];
  setTimeout(() => (toasts.value = toasts.value.filter((it) => it !== text)), 4500);
}

let taskQueue = Promise.resolve();

/** Queues an asynchronous task, so that no two tasks overlap and undo each other. A failure is shown in a dialog. */
export function enqueueTask(heading: string, task: () => Promise<unknown>): void {
  taskQueue = taskQueue.then(task).then(
    () => undefined,
    (error: unknown) => showDialog({ heading, body: <pre>{messageOf(error)}</pre> }),
  );
}

function Modal({ heading, body, choices = {}, closeLabel = "Close" }: Dialog): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  const choose = (choice: () => void): void => {
    choice();
    closeDialog();
  };
  return (
    <dialog ref={ref} onClose={closeDialog}>
      <h2>{heading}</h2>
      <div>{body}</div>
      <footer class="row">
        <button onClick={closeDialog}>{closeLabel}</button>
        {Object.entries(choices).map(([label, choice]) => (
          <button onClick={() => choose(choice)}>{label}</button>
        ))}
      </footer>
    </dialog>
  );
}

export function Notifications(): JSX.Element {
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
