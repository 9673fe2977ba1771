// A tile map that takes pointer and keyboard input, and the tool selected for it. One SVG unit is one tile.

import { signal } from "@preact/signals";
import type { dungeon, Types } from "blunderdark";
import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import { Price } from "./components";
import { capitalise } from "./formatting";
import { useSession } from "./session";

export type Tile = dungeon.Tile;

/** The result of clicking a tile with a tool: a command to dispatch, or another tool to select. */
export interface ToolAction<C> {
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
  actionAt(tile: Tile): ToolAction<C>;
}

export const activeTool = signal<Tool<Types["Command"]> | null>(null);
const cursor = signal<Tile | null>(null);

const ARROWS: Record<string, Tile> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function isSameTile(one: Tile | null, other: Tile): boolean {
  return one?.[0] === other[0] && one[1] === other[1];
}

export function translateTiles(tiles: Tile[], [left, top]: Tile): Tile[] {
  return tiles.map(([x, y]) => [x + left, y + top]);
}

export function fillPath(tiles: Tile[]): string {
  return tiles.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
}

/** Returns an SVG path of the outline of a set of tiles, which is every edge that no two of them share. */
export function outlinePath(tiles: Tile[]): string {
  const all = new Set(tiles.map(String));
  const edge = (beyond: Tile, line: string): string => (all.has(String(beyond)) ? "" : line);
  const edges = ([x, y]: Tile): string =>
    edge([x, y - 1], `M${x} ${y}h1`) +
    edge([x, y + 1], `M${x} ${y + 1}h1`) +
    edge([x - 1, y], `M${x} ${y}v1`) +
    edge([x + 1, y], `M${x + 1} ${y}v1`);
  return tiles.map(edges).join("");
}

function useToolPreview(): ToolAction<Types["Command"]> & Partial<Types["Forecast"]> {
  const { game } = useSession();
  const action = (cursor.value && activeTool.value?.actionAt(cursor.value)) ?? {};
  return { ...action, ...(action.command ? game.preview(action.command) : {}) };
}

function ToolPreview(): JSX.Element | null {
  const { tiles, command, next, refusal, preview } = useToolPreview();
  if (!cursor.value) return null;
  const shown = [(preview as { tiles?: Tile[] } | null | undefined)?.tiles, tiles].find((it) => it?.length) ?? [
    cursor.value,
  ];
  const className = refusal ? "refused" : (command ?? next) ? "accepted" : "idle";
  return (
    <g class={`ghost ${className}`}>
      <path d={fillPath(shown)} />
      <path class="edge" d={outlinePath(shown)} />
    </g>
  );
}

function ToolPrompt(): JSX.Element | null {
  const { refusal, preview } = useToolPreview();
  if (!activeTool.value) return null;
  return (
    <p class="prompt" role="status">
      {refusal ? <span class="bad">{capitalise(refusal.text)}</span> : <span>{activeTool.value.prompt}</span>}
      {preview && <Price of={preview.cost} />}
      <button onClick={() => (activeTool.value = null)}>Done (Esc)</button>
    </p>
  );
}

interface BoardProps {
  size: Tile;
  /** Called when a tile is clicked while no tool is selected. */
  onTileClick: (tile: Tile) => void;
  children: ComponentChildren;
}

export function Board({ size: [width, height], onTileClick, children }: BoardProps): JSX.Element {
  const [session, [zoom, setZoom]] = [useSession(), useState(1)];
  const moveCursor = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const tile: Tile = [Math.floor(x), Math.floor(y)];
    if (!isSameTile(cursor.value, tile)) cursor.value = x >= 0 && y >= 0 && x < width && y < height ? tile : null;
  };
  const activate = (keepsTool: boolean): void => {
    const [tool, tile] = [activeTool.value, cursor.value];
    if (!tile) return;
    const { command, next } = tool?.actionAt(tile) ?? {};
    if (!tool) onTileClick(tile);
    else if (next) activeTool.value = next;
    else if (command && session.dispatch(command) && !tool.repeats && !keepsTool) activeTool.value = null;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [step, [x, y]] = [ARROWS[event.key], cursor.value ?? [width >> 1, height >> 1]];
    const clamp = (at: number, end: number): number => Math.min(end - 1, Math.max(0, at));
    if (step) cursor.value = [clamp(x + step[0], width), clamp(y + step[1], height)];
    else if (event.key === "Enter") activate(event.shiftKey);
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
          onPointerMove={moveCursor}
          onPointerLeave={() => (cursor.value = null)}
          onKeyDown={onKeyDown}
          onClick={(event) => {
            moveCursor(event);
            activate(event.shiftKey);
          }}
        >
          {children}
          <ToolPreview />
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
      <ToolPrompt />
    </div>
  );
}
