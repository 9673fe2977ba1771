// Tooltips. A tooltip queries the game for its content only while it is visible.

import { signal } from "@preact/signals";
import type { Breakdown } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "./table";
import { sentence } from "./words";

const shown = signal<{ by: Element; content: { current: ComponentChildren } } | null>(null);

type Handlers = Record<
  "onPointerEnter" | "onPointerLeave" | "onPointerUp" | "onFocus" | "onBlur",
  (event: Event) => void
>;

/** Returns event handlers that give an element a tooltip. */
export function useTip(tip: ComponentChildren): Handlers {
  const content = useRef(tip);
  content.current = tip;
  const show = ({ currentTarget }: Event): void => {
    shown.value = { by: currentTarget as Element, content };
  };
  const hide = (): void => {
    if (shown.peek()?.content === content) shown.value = null;
  };
  // The tooltip stays open after a tap, because a touch screen has no hover.
  const onPointerUp = (event: Event): void => {
    if ((event as PointerEvent).pointerType === "mouse") hide();
  };
  useEffect(() => hide, []);
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide, onPointerUp };
}

export function Tooltip(): JSX.Element | null {
  const [tip, box] = [shown.value, useRef<HTMLDivElement>(null)];
  useTable().game.tick();
  useLayoutEffect(() => {
    if (!tip || !box.current) return;
    const [by, own] = [tip.by.getBoundingClientRect(), box.current.getBoundingClientRect()];
    const panel = tip.by.closest("aside")?.getBoundingClientRect();
    const [left, top] = panel?.left ? [panel.left - own.width - 6, by.top] : [by.left, by.bottom + 6];
    const within = (at: number, most: number): string => `${Math.max(4, Math.min(at, most - 4))}px`;
    box.current.style.translate = `${within(left, innerWidth - own.width)} ${within(top, innerHeight - own.height)}`;
  });
  return tip?.content.current ? (
    <div role="tooltip" ref={box}>
      {tip.content.current}
    </div>
  ) : null;
}

function lines(of: Breakdown, depth: number): number {
  return 1 + (depth ? of.parts.reduce((sum, part) => sum + lines(part, depth - 1), 0) : 0);
}

function Parts({ of, depth }: { of: Breakdown; depth: number }): JSX.Element {
  const parts = depth ? of.parts : [];
  return (
    <div class="part">
      <p>
        <span>{sentence(of.label)}</span> <b>{of.value}</b>
      </p>
      {parts.slice(0, 20).map((part) => (
        <Parts of={part} depth={depth - 1} />
      ))}
      {parts.length > 20 && <p class="dim">and {parts.length - 20} more</p>}
    </div>
  );
}

/** Shows the breakdown of each topic, to a depth that fits the screen. Unknown topics are skipped. */
export function Explained({ topics }: { topics: string[] }): JSX.Element {
  const { game } = useTable();
  const explained = topics.flatMap((topic) => {
    try {
      return [game.explain(topic)];
    } catch {
      return [];
    }
  });
  return (
    <>
      {explained.map((it) => (
        <Parts of={it} depth={[6, 5, 4, 3, 2].find((depth) => lines(it, depth) <= 36 / explained.length) ?? 1} />
      ))}
    </>
  );
}

/** Shows a number, with a tooltip that explains how it is calculated. */
export function Why(props: { topics?: string[]; tip?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const handlers = useTip(
    <>
      {props.tip}
      <Explained topics={props.topics ?? []} />
    </>,
  );
  return (
    <span class="why" tabIndex={0} {...handlers}>
      {props.children}
    </span>
  );
}
