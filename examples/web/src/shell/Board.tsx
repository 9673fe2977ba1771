// A tile map that takes pointer and keyboard input, and the tool selected for it. One SVG unit is one tile.

import { signal } from "@preact/signals";
import type { dungeon, Types } from "blunderdark";
import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import { Price } from "./parts";
import { useTable } from "./table";
import { sentence } from "./words";

export type Tile = dungeon.Tile;

/** The result of clicking a tile with a tool: a command to give, or another tool to select. */
export interface Aim<C> {
  command?: C;
  tiles?: Tile[];
  next?: Tool<C>;
}

export interface Tool<C> {
  /** Identifies the button that selected this tool. */
  id: string;
  prompt: string;
  /** Whether the tool stays selected after use. Holding Shift keeps any tool selected. */
  repeats?: boolean;
  aim(tile: Tile): Aim<C>;
}

export const tool = signal<Tool<Types["Command"]> | null>(null);
const cursor = signal<Tile | null>(null);

const ARROWS: Record<string, Tile> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function isSame(one: Tile | null, other: Tile): boolean {
  return one?.[0] === other[0] && one[1] === other[1];
}

export function shifted(tiles: Tile[], [left, top]: Tile): Tile[] {
  return tiles.map(([x, y]) => [x + left, y + top]);
}

export function filling(tiles: Tile[]): string {
  return tiles.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
}

/** Returns an SVG path of the outline of a set of tiles, which is every edge that no two of them share. */
export function border(tiles: Tile[]): string {
  const all = new Set(tiles.map(String));
  const edge = (beyond: Tile, line: string): string => (all.has(String(beyond)) ? "" : line);
  const edges = ([x, y]: Tile): string =>
    edge([x, y - 1], `M${x} ${y}h1`) +
    edge([x, y + 1], `M${x} ${y + 1}h1`) +
    edge([x - 1, y], `M${x} ${y}v1`) +
    edge([x + 1, y], `M${x + 1} ${y}v1`);
  return tiles.map(edges).join("");
}

function useAim(): Aim<Types["Command"]> & Partial<Types["Forecast"]> {
  const { game } = useTable();
  const aim = (cursor.value && tool.value?.aim(cursor.value)) ?? {};
  return { ...aim, ...(aim.command ? game.preview(aim.command) : {}) };
}

function Ghost(): JSX.Element | null {
  const { tiles, command, next, refusal, preview } = useAim();
  if (!cursor.value) return null;
  const shown = [(preview as { tiles?: Tile[] } | null | undefined)?.tiles, tiles].find((it) => it?.length) ?? [
    cursor.value,
  ];
  const look = refusal ? "refused" : (command ?? next) ? "accepted" : "idle";
  return (
    <g class={`ghost ${look}`}>
      <path d={filling(shown)} />
      <path class="edge" d={border(shown)} />
    </g>
  );
}

function Prompt(): JSX.Element | null {
  const { refusal, preview } = useAim();
  if (!tool.value) return null;
  return (
    <p class="prompt" role="status">
      {refusal ? <span class="bad">{sentence(refusal.text)}</span> : <span>{tool.value.prompt}</span>}
      {preview && <Price of={preview.cost} />}
      <button onClick={() => (tool.value = null)}>Done (Esc)</button>
    </p>
  );
}

interface BoardProps {
  size: Tile;
  /** Called when a tile is clicked while no tool is selected. */
  onPick: (tile: Tile) => void;
  children: ComponentChildren;
}

export function Board({ size: [width, height], onPick, children }: BoardProps): JSX.Element {
  const [table, [zoom, setZoom]] = [useTable(), useState(1)];
  const point = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const tile: Tile = [Math.floor(x), Math.floor(y)];
    if (!isSame(cursor.value, tile)) cursor.value = x >= 0 && y >= 0 && x < width && y < height ? tile : null;
  };
  const use = (keeps: boolean): void => {
    const [held, tile] = [tool.value, cursor.value];
    if (!tile) return;
    const { command, next } = held?.aim(tile) ?? {};
    if (!held) onPick(tile);
    else if (next) tool.value = next;
    else if (command && table.give(command) && !held.repeats && !keeps) tool.value = null;
  };
  const press = (event: KeyboardEvent): void => {
    const [step, [x, y]] = [ARROWS[event.key], cursor.value ?? [width >> 1, height >> 1]];
    const within = (at: number, end: number): number => Math.min(end - 1, Math.max(0, at));
    if (step) cursor.value = [within(x + step[0], width), within(y + step[1], height)];
    else if (event.key === "Enter") use(event.shiftKey);
    else return;
    event.preventDefault();
  };
  return (
    <div class="board">
      <div class="scroll">
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ width: `${100 * zoom}%`, height: `${100 * zoom}%` }}
          role="application"
          aria-label="Map"
          tabindex={0}
          onPointerMove={point}
          onPointerLeave={() => (cursor.value = null)}
          onKeyDown={press}
          onClick={(event) => {
            point(event);
            use(event.shiftKey);
          }}
        >
          {children}
          <Ghost />
        </svg>
      </div>
      <div class="zoom">
        <button aria-label="Zoom in" disabled={zoom > 5} onClick={() => setZoom(zoom * 1.5)}>
          +
        </button>
        <button aria-label="Zoom out" disabled={zoom <= 1} onClick={() => setZoom(zoom / 1.5)}>
          −
        </button>
      </div>
      <Prompt />
    </div>
  );
}
