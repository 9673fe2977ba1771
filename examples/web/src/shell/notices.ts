// What the page tells the player, apart from the game itself.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export interface Dialog {
  heading: string;
  body: ComponentChildren;
}

export const dialog = signal<Dialog | null>(null);
export const toasts = signal<string[]>([]);

export function toast(text: string): void {
  if (toasts.value.includes(text)) return;
  toasts.value = [...toasts.value.slice(-2), text];
  setTimeout(() => (toasts.value = toasts.value.filter((it) => it !== text)), 4500);
}
