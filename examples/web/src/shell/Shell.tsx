// The page layout that both games share.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { NotKept, TakenOver } from "../keeping/SavedGames";
import { tool } from "./Board";
import { receive } from "./files";
import { Notices } from "./notices";
import { SPEEDS, type Table, TableContext, useTable } from "./table";
import { Tooltip } from "./Tip";
import { clock, sentence, title } from "./words";

function Clock({ hour, children }: { hour: number; children: ComponentChildren }): JSX.Element {
  const table = useTable();
  const { date, phase, season } = table.report;
  return (
    <div class="clock">
      <Icon of={phase} /> <time>{clock(date)}</time> <span class="dim">{title(season)}</span>
      <div class="joined" role="group" aria-label="Speed">
        {[0, ...SPEEDS].map((speed) => (
          <button aria-pressed={table.speed.value === speed} onClick={() => table.setSpeed(speed)}>
            {speed ? `${speed}×` : "Pause"}
          </button>
        ))}
      </div>
      <div class="joined">
        <button data-command="wait" onClick={() => table.skip(hour)}>
          +1 hour
        </button>
        <button data-command="wait" onClick={() => table.skip(24 * hour)}>
          +1 day
        </button>
      </div>
      {children}
    </div>
  );
}

function Journal(): JSX.Element {
  const entries = useTable().lines.value.toReversed();
  return (
    <ol class="journal" aria-label="Journal" tabIndex={0}>
      {entries.map(({ id, event }) => (
        <li key={id} data-event={event.event}>
          <time>{clock(event.date)}</time> {sentence(event.text)}
        </li>
      ))}
    </ol>
  );
}

/** Calls `press` with each key in lower case, except for shortcuts and keys typed into a field or a dialog. */
export function useKeys(press: (key: string) => void): void {
  useEffect(() => {
    const hear = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTyping = target instanceof Element && target.matches("input:not([type]), select, dialog *");
      if (!isTyping && !ctrlKey && !metaKey && !altKey) press(key.toLowerCase());
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

interface ShellProps {
  table: Table;
  /** The number of ticks in a game hour. */
  hour: number;
  stores: ComponentChildren;
  /** Content that is shown beside the clock. */
  sky?: ComponentChildren;
  hint: string | null | undefined;
  tab: Signal<string>;
  panels: Record<string, ComponentType>;
  /** The main view, such as the map or a battle. */
  children: ComponentChildren;
}

export function Shell({ table, hour, stores, sky, hint, tab, panels, children }: ShellProps): JSX.Element {
  const [Panel, { ruleset }] = [panels[tab.value], table.manner];
  useKeys((key) => {
    if (key === "escape") tool.value = null;
    const speed = key === "p" ? Number(!table.speed.value) : SPEEDS[Number(key) - 1];
    if (speed !== undefined) table.setSpeed(speed);
  });
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    receive(table, Array.from(event.dataTransfer?.files ?? []));
  };
  if (table.keeper.isTakenOver.value) {
    return (
      <TableContext.Provider value={table}>
        <TakenOver />
      </TableContext.Provider>
    );
  }
  const banner = table.present.value === null ? hint : "You are looking at the past. The Game tab leads back.";
  return (
    <TableContext.Provider value={table}>
      <div class={`shell ${ruleset}`} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <header>
          <h1>Blunderdark</h1>
          <nav class="joined">
            {["dungeon", "farm"].map((game) => (
              <a href={`?game=${game}`} aria-current={game === ruleset}>
                {title(game)}
              </a>
            ))}
          </nav>
          {table.report.victories.map((id) => (
            <b class="good">Won: {title(id)}</b>
          ))}
          <Clock hour={hour}>{sky}</Clock>
        </header>
        <div class="stores">{stores}</div>
        <main>
          <NotKept />
          {banner && (
            <p class="hint" data-testid="hint">
              {banner}
            </p>
          )}
          {children}
        </main>
        <aside>
          <div role="tablist">
            {Object.keys(panels).map((name) => (
              <button role="tab" aria-selected={name === tab.value} onClick={() => (tab.value = name)}>
                {name}
              </button>
            ))}
          </div>
          <div role="tabpanel" key={tab.value}>
            {Panel && <Panel />}
          </div>
          <Journal />
        </aside>
        <Notices />
        <Tooltip />
      </div>
    </TableContext.Provider>
  );
}
