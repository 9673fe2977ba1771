// The dialog that summarises what happened while the player was away.

import { signal } from "@preact/signals";
import type { Types } from "blunderdark";
import type { JSX } from "preact";
import { capitalise, formatAmount, formatDate, titleCase } from "./formatting";
import { showDialog } from "./notifications";

export interface Absence {
  before: Types["Report"];
  after: Types["Report"];
  events: Types["Stepped"]["events"];
  /** How many events there were of each kind. */
  counts: Record<string, number>;
}

/** The absence whose summary the player has not closed yet. */
const unread = signal<Absence | null>(null);

function Summary(): JSX.Element | null {
  if (!unread.value) return null;
  const { before, after, events, counts } = unread.value;
  const changedResources = Object.entries(after.resources).filter(
    ([id, now]) => formatAmount(now) !== formatAmount(before.resources[id]),
  );
  return (
    <>
      <p>
        {formatDate(before.date)} → {formatDate(after.date)}
      </p>
      <dl>
        {changedResources.map(([id, now]) => (
          <>
            <dt>{titleCase(id)}</dt>
            <dd>
              {formatAmount(before.resources[id])} → {formatAmount(now)}
            </dd>
          </>
        ))}
      </dl>
      <ul>
        {events.slice(-12).map((it) => (
          <li>
            {formatDate(it.date)}: {capitalise(it.text)}
          </li>
        ))}
      </ul>
      <p class="dim">
        {Object.entries(counts)
          .map(([kind, count]) => `${titleCase(kind)} ×${count}`)
          .join(" · ")}
      </p>
    </>
  );
}

/** Shows the summary of an absence, or merges it into a summary that is still open. */
export function showAbsenceSummary(absence: Absence): void {
  const earlier = unread.value;
  if (!earlier) {
    unread.value = absence;
    showDialog({ heading: "While you were away", body: <Summary />, onClose: () => (unread.value = null) });
    return;
  }
  const counts = { ...earlier.counts };
  for (const [kind, count] of Object.entries(absence.counts)) counts[kind] = (counts[kind] ?? 0) + count;
  unread.value = {
    before: earlier.before,
    after: absence.after,
    events: [...earlier.events, ...absence.events],
    counts,
  };
}
