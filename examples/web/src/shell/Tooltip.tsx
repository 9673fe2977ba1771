// Tooltips. A tooltip queries the game for its content only while it is visible.

import { signal } from "@preact/signals";
import type { Breakdown } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { capitalise } from "./formatting";
import { useSession } from "./session";

const activeTooltip = signal<{ anchor: Element; content: { current: ComponentChildren } } | null>(null);

type Handlers = Record<
  "onPointerEnter" | "onPointerLeave" | "onPointerUp" | "onFocus" | "onBlur",
  (event: Event) => void
>;

/** Returns event handlers that give an element a tooltip. */
export function useTooltip(tooltip: ComponentChildren): Handlers {
  const content = useRef(tooltip);
  content.current = tooltip;
  const show = ({ currentTarget }: Event): void => {
    activeTooltip.value = { anchor: currentTarget as Element, content };
  };
  const hide = (): void => {
    if (activeTooltip.peek()?.content === content) activeTooltip.value = null;
  };
  // The tooltip stays open after a tap, because a touch screen has no hover.
  const onPointerUp = (event: Event): void => {
    if ((event as PointerEvent).pointerType === "mouse") hide();
  };
  useEffect(() => hide, []);
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide, onPointerUp };
}

export function Tooltip(): JSX.Element | null {
  const [tooltip, ref] = [activeTooltip.value, useRef<HTMLDivElement>(null)];
  useSession().game.tick();
  useLayoutEffect(() => {
    if (!tooltip || !ref.current) return;
    const [anchorRect, ownRect] = [tooltip.anchor.getBoundingClientRect(), ref.current.getBoundingClientRect()];
    const panel = tooltip.anchor.closest("aside")?.getBoundingClientRect();
    const [left, top] = panel?.left
      ? [panel.left - ownRect.width - 6, anchorRect.top]
      : [anchorRect.left, anchorRect.bottom + 6];
    const clamp = (at: number, max: number): string => `${Math.max(4, Math.min(at, max - 4))}px`;
    ref.current.style.translate = `${clamp(left, innerWidth - ownRect.width)} ${clamp(top, innerHeight - ownRect.height)}`;
  });
  return tooltip?.content.current ? (
    <div role="tooltip" ref={ref}>
      {tooltip.content.current}
    </div>
  ) : null;
}

function countLines(of: Breakdown, depth: number): number {
  return 1 + (depth ? of.parts.reduce((sum, part) => sum + countLines(part, depth - 1), 0) : 0);
}

function BreakdownTree({ of, depth }: { of: Breakdown; depth: number }): JSX.Element {
  const parts = depth ? of.parts : [];
  return (
    <div class="part">
      <p>
        <span>{capitalise(of.label)}</span> <b>{of.value}</b>
      </p>
      {parts.slice(0, 20).map((part) => (
        <BreakdownTree of={part} depth={depth - 1} />
      ))}
      {parts.length > 20 && <p class="dim">and {parts.length - 20} more</p>}
    </div>
  );
}

/** Shows the breakdown of each topic, to a depth that fits the screen. Unknown topics are skipped. */
export function Breakdowns({ topics }: { topics: string[] }): JSX.Element {
  const { game } = useSession();
  const breakdowns = topics.flatMap((topic) => {
    try {
      return [game.explain(topic)];
    } catch {
      return [];
    }
  });
  return (
    <>
      {breakdowns.map((it) => (
        <BreakdownTree
          of={it}
          depth={[6, 5, 4, 3, 2].find((depth) => countLines(it, depth) <= 36 / breakdowns.length) ?? 1}
        />
      ))}
    </>
  );
}

/** Shows a number, with a tooltip that explains how it is calculated. */
export function ExplainedValue(props: {
  topics?: string[];
  tooltip?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const handlers = useTooltip(
    <>
      {props.tooltip}
      <Breakdowns topics={props.topics ?? []} />
    </>,
  );
  return (
    <span class="why" tabIndex={0} {...handlers}>
      {props.children}
    </span>
  );
}
