// The page layout that both games share.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { StorageWarning, TakenOverScreen } from "../storage/SavedGames";
import { activeTool } from "./Board";
import { handleFiles } from "./files";
import { capitalise, formatDate, titleCase } from "./formatting";
import { Notifications } from "./notifications";
import { type GameSession, SessionContext, SPEEDS, useSession } from "./session";
import { Tooltip } from "./Tooltip";

function Clock({ ticksPerHour, children }: { ticksPerHour: number; children: ComponentChildren }): JSX.Element {
  const session = useSession();
  const { date, phase, season } = session.report;
  return (
    <div class="clock">
      <Icon of={phase} /> <time>{formatDate(date)}</time> <span class="dim">{titleCase(season)}</span>
      <div class="joined" role="group" aria-label="Speed">
        {[0, ...SPEEDS].map((speed) => (
          <button aria-pressed={session.speed.value === speed} onClick={() => session.setSpeed(speed)}>
            {speed ? `${speed}×` : "Pause"}
          </button>
        ))}
      </div>
      <div class="joined">
        <button data-command="wait" onClick={() => session.skip(ticksPerHour)}>
          +1 hour
        </button>
        <button data-command="wait" onClick={() => session.skip(24 * ticksPerHour)}>
          +1 day
        </button>
      </div>
      {children}
    </div>
  );
}

function Journal(): JSX.Element {
  const lines = useSession().shownJournal.value.toReversed();
  return (
    <ol class="journal" aria-label="Journal" tabIndex={0}>
      {lines.map(({ id, event }) => (
        <li key={id} data-event={event.event}>
          <time>{formatDate(event.date)}</time> {capitalise(event.text)}
        </li>
      ))}
    </ol>
  );
}

/** Calls `onKey` with each key in lower case, except for shortcuts and keys typed into a field or a dialog. */
export function useKeys(onKey: (key: string) => void): void {
  useEffect(() => {
    const onKeyDown = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTyping = target instanceof Element && target.matches("input:not([type]), select, dialog *");
      if (!isTyping && !ctrlKey && !metaKey && !altKey) onKey(key.toLowerCase());
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

interface ShellProps {
  session: GameSession;
  /** The number of ticks in a game hour. */
  ticksPerHour: number;
  resourceBar: ComponentChildren;
  /** Content that is shown beside the clock. */
  clockExtras?: ComponentChildren;
  hint: string | null | undefined;
  /** The milestone by which the game was lost, if it was. */
  defeat?: string | null;
  tab: Signal<string>;
  panels: Record<string, ComponentType>;
  /** The main view, such as the map or a battle. */
  children: ComponentChildren;
}

export function Shell({
  session,
  ticksPerHour,
  resourceBar,
  clockExtras,
  hint,
  defeat,
  tab,
  panels,
  children,
}: ShellProps): JSX.Element {
  const [Panel, { ruleset }] = [panels[tab.value], session.adapter];
  useKeys((key) => {
    if (key === "escape") activeTool.value = null;
    const speed = key === "p" ? Number(!session.speed.value) : SPEEDS[Number(key) - 1];
    if (speed !== undefined) session.setSpeed(speed);
  });
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    handleFiles(session, Array.from(event.dataTransfer?.files ?? []));
  };
  if (session.saves.isTakenOver.value) {
    return (
      <SessionContext.Provider value={session}>
        <TakenOverScreen />
      </SessionContext.Provider>
    );
  }
  const banner = session.presentTick.value === null ? hint : "You are looking at the past. The Game tab leads back.";
  return (
    <SessionContext.Provider value={session}>
      <div class={`shell ${ruleset}`} onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
        <header>
          <h1>Blunderdark</h1>
          <nav class="joined">
            {["dungeon", "farm"].map((game) => (
              <a href={`?game=${game}`} aria-current={game === ruleset}>
                {titleCase(game)}
              </a>
            ))}
          </nav>
          {session.report.victories.map((id) => (
            <b class="good">Won: {titleCase(id)}</b>
          ))}
          {defeat && <b class="bad">Lost: {titleCase(defeat)}</b>}
          <Clock ticksPerHour={ticksPerHour}>{clockExtras}</Clock>
        </header>
        <div class="stores">{resourceBar}</div>
        <main>
          <StorageWarning />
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
        <Notifications />
        <Tooltip />
      </div>
    </SessionContext.Provider>
  );
}
