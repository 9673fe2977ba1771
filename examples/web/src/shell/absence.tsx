// The dialog that summarises what happened while the player was away.

import { signal } from "@preact/signals";
import type { Types } from "blunderdark";
import type { JSX } from "preact";
import { tell } from "./notices";
import { clock, sentence, short, title } from "./words";

export interface Absence {
  before: Types["Report"];
  after: Types["Report"];
  news: Types["Stepped"]["events"];
  /** How many events there were of each kind. */
  counts: Record<string, number>;
}

/** The absence whose summary the player has not closed yet. */
const unread = signal<Absence | null>(null);

function Summary(): JSX.Element | null {
  if (!unread.value) return null;
  const { before, after, news, counts } = unread.value;
  const moved = Object.entries(after.resources).filter(([id, now]) => short(now) !== short(before.resources[id]));
  return (
    <>
      <p>
        {clock(before.date)} → {clock(after.date)}
      </p>
      <dl>
        {moved.map(([id, now]) => (
          <>
            <dt>{title(id)}</dt>
            <dd>
              {short(before.resources[id])} → {short(now)}
            </dd>
          </>
        ))}
      </dl>
      <ul>
        {news.slice(-12).map((it) => (
          <li>
            {clock(it.date)}: {sentence(it.text)}
          </li>
        ))}
      </ul>
      <p class="dim">
        {Object.entries(counts)
          .map(([kind, count]) => `${title(kind)} ×${count}`)
          .join(" · ")}
      </p>
    </>
  );
}

/** Shows the summary of an absence, or merges it into a summary that is still open. */
export function summarise(absence: Absence): void {
  const earlier = unread.value;
  if (!earlier) {
    unread.value = absence;
    tell({ heading: "While you were away", body: <Summary />, onClose: () => (unread.value = null) });
    return;
  }
  const counts = { ...earlier.counts };
  for (const [kind, count] of Object.entries(absence.counts)) counts[kind] = (counts[kind] ?? 0) + count;
  unread.value = { before: earlier.before, after: absence.after, news: [...earlier.news, ...absence.news], counts };
}
