// Small components that the panels share.

import type { dungeon } from "blunderdark";
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { Icon } from "../art/Icon";
import { Why } from "./Tip";
import { duration, type Amounts, sentence, short, title } from "./words";

export function Price({ of }: { of: Amounts }): JSX.Element {
  return (
    <span class="price">
      {Object.entries(of).map(([id, amount]) => (
        <span aria-label={`${short(amount)} ${title(id)}`}>
          <Icon of={id} />
          {short(amount, 2)}
        </span>
      ))}
    </span>
  );
}

/** A labelled progress bar. `share` is a percentage, as the game formats it. */
export function Meter({ share, children }: { share: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="meter">
      <span>{children}</span> <b>{short(share, 0)}</b>
      <progress max={100} value={parseFloat(share)} />
    </div>
  );
}

export function percent(part: string | number, whole: string | number): string {
  return `${Math.min(100, Math.max(0, (100 * Number(part)) / Number(whole) || 0)).toFixed(1)}%`;
}

interface SectionProps {
  name: ComponentChildren;
  folded?: boolean;
  children: ComponentChildren;
}

export function Section({ name, folded, children }: SectionProps): JSX.Element {
  return folded ? (
    <details>
      <summary>{name}</summary>
      {children}
    </details>
  ) : (
    <section>
      <h3>{name}</h3>
      {children}
    </section>
  );
}

export function Rules({ of }: { of: { text: string }[] }): JSX.Element {
  return (
    <ul class="rules">
      {of.slice(0, 10).map((rule) => (
        <li>{sentence(rule.text)}</li>
      ))}
      {of.length > 10 && <li>and {of.length - 10} more</li>}
    </ul>
  );
}

export function Tags({ of }: { of: (string | false | null)[] }): JSX.Element {
  return (
    <p class="tags">
      {of.filter(Boolean).map((tag) => (
        <span>{tag}</span>
      ))}
    </p>
  );
}

export function lasting({ id, left }: { id: string; left: string | null }): string {
  return title(id) + (left ? ` (${duration(left)})` : "");
}

interface StockProps {
  id: string;
  amount: string | undefined;
  limit?: string;
  rate?: string;
  books?: dungeon.Books;
  topics?: string[];
}

/** Shows the stock of a resource, with its largest sources of income and spending. */
export function Stock({ id, amount, limit, rate, books, topics = [] }: StockProps): JSX.Element {
  const lines = (sign: string, amounts: Amounts = {}): JSX.Element[] =>
    Object.entries(amounts)
      .sort((a, b) => Number(b[1]) - Number(a[1]))
      .slice(0, 4)
      .map(([source, total]) => (
        <p class="change dim">
          <span>{title(source.replace(/.*:/, ""))}, so far</span>{" "}
          <b>
            {sign}
            {short(total)}
          </b>
        </p>
      ));
  const tip = (
    <>
      <h4>
        {title(id)}: {short(amount, 2)}
        {limit && ` of ${short(limit)}`}
      </h4>
      {lines("+", books?.income)}
      {lines("−", books?.spending)}
    </>
  );
  return (
    <Why tip={tip} topics={[id, `storage.${id}`, ...topics]}>
      <span class={Number(amount) >= Number(limit) ? "stock full" : "stock"} data-stock={id}>
        <Icon of={id} /> <small>{title(id)}</small> <b>{short(amount, 0)}</b>
        {Number(rate) > 0 && <small class="good">+{short(rate)}/h</small>}
      </span>
    </Why>
  );
}

interface ChoiceProps {
  name: string;
  of: string[];
  value: string | null | undefined;
  /** The label of the empty option. Without it, there is no empty option. */
  none?: string;
  onChoose: (id: string) => void;
}

export function Choice({ name, of, value, none, onChoose }: ChoiceProps): JSX.Element {
  return (
    <label class="field">
      {name}
      <select aria-label={name} value={value ?? ""} onChange={(event) => onChoose(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {of.map((id) => (
          <option value={id}>{title(id)}</option>
        ))}
      </select>
    </label>
  );
}

export function Field(props: { name: string; value: string; onType: (text: string) => void }): JSX.Element {
  return (
    <label class="field">
      {props.name} <input value={props.value} onInput={(event) => props.onType(event.currentTarget.value)} />
    </label>
  );
}

/** A list of checkboxes. `ticked` holds the ids in the order in which they were ticked. */
export function Ticks(props: {
  of: [string, string][];
  ticked: string[];
  onTick: (ticked: string[]) => void;
}): JSX.Element {
  const { ticked } = props;
  const toggled = (name: string): string[] =>
    ticked.includes(name) ? ticked.filter((it) => it !== name) : [...ticked, name];
  return (
    <div class="ticks">
      {props.of.map(([name, label]) => (
        <label>
          <input type="checkbox" checked={ticked.includes(name)} onChange={() => props.onTick(toggled(name))} /> {label}
        </label>
      ))}
    </div>
  );
}

export function FileButton(props: { name: string; onFiles: (files: File[]) => void }): JSX.Element {
  const take = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    props.onFiles(Array.from(currentTarget.files ?? []));
    currentTarget.value = "";
  };
  return (
    <label class="button">
      {props.name}
      <input type="file" multiple class="unseen" onChange={take} />
    </label>
  );
}
