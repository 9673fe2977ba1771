// Small components that the panels share.

import type { dungeon } from "blunderdark";
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { Icon } from "../art/Icon";
import { type Amounts, capitalise, formatAmount, formatDuration, formatRate, titleCase } from "./formatting";
import { ExplainedValue } from "./Tooltip";

export function Price({ of }: { of: Amounts }): JSX.Element {
  return (
    <span class="price">
      {Object.entries(of).map(([id, amount]) => (
        <span aria-label={`${formatAmount(amount)} ${titleCase(id)}`}>
          <Icon of={id} />
          {formatAmount(amount, 2)}
        </span>
      ))}
    </span>
  );
}

/** A labelled progress bar. `percentage` is a percentage, as the game formats it. */
export function Meter({ percentage, children }: { percentage: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="meter">
      <span>{children}</span> <b>{formatAmount(percentage, 0)}</b>
      <progress max={100} value={parseFloat(percentage)} />
    </div>
  );
}

export function percent(part: string | number, whole: string | number): string {
  return `${Math.min(100, Math.max(0, (100 * Number(part)) / Number(whole) || 0)).toFixed(1)}%`;
}

interface SectionProps {
  name: ComponentChildren;
  collapsible?: boolean;
  children: ComponentChildren;
}

export function Section({ name, collapsible, children }: SectionProps): JSX.Element {
  return collapsible ? (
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
        <li>{capitalise(rule.text)}</li>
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

export function formatTimed({ id, left }: { id: string; left: string | null }): string {
  return titleCase(id) + (left ? ` (${formatDuration(left)})` : "");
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
          <span>{titleCase(source.replace(/.*:/, ""))}, so far</span>{" "}
          <b>
            {sign}
            {formatAmount(total)}
          </b>
        </p>
      ));
  const tip = (
    <>
      <h4>
        {titleCase(id)}: {formatAmount(amount, 2)}
        {limit && ` of ${formatAmount(limit)}`}
      </h4>
      {lines("+", books?.income)}
      {lines("−", books?.spending)}
    </>
  );
  return (
    <ExplainedValue tooltip={tip} topics={[id, `storage.${id}`, ...topics]}>
      <span class={Number(amount) >= Number(limit) ? "stock full" : "stock"} data-stock={id}>
        <Icon of={id} /> <small>{titleCase(id)}</small> <b>{formatAmount(amount, 0)}</b>
        {rate && Number(rate) > 0 && <small class="good">+{formatRate(rate)}</small>}
      </span>
    </ExplainedValue>
  );
}

interface SelectProps {
  name: string;
  of: string[];
  value: string | null | undefined;
  /** The label of the empty option. Without it, there is no empty option. */
  emptyLabel?: string;
  onChange: (id: string) => void;
}

export function Select({ name, of, value, emptyLabel, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {name}
      <select aria-label={name} value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {emptyLabel && <option value="">{emptyLabel}</option>}
        {of.map((id) => (
          <option value={id}>{titleCase(id)}</option>
        ))}
      </select>
    </label>
  );
}

export function TextField(props: { name: string; value: string; onInput: (text: string) => void }): JSX.Element {
  return (
    <label class="field">
      {props.name} <input value={props.value} onInput={(event) => props.onInput(event.currentTarget.value)} />
    </label>
  );
}

/** A list of checkboxes. `checked` holds the ids in the order in which they were checked. */
export function CheckboxList(props: {
  of: [string, string][];
  checked: string[];
  onChange: (checked: string[]) => void;
}): JSX.Element {
  const { checked } = props;
  const toggled = (name: string): string[] =>
    checked.includes(name) ? checked.filter((it) => it !== name) : [...checked, name];
  return (
    <div class="ticks">
      {props.of.map(([name, label]) => (
        <label>
          <input type="checkbox" checked={checked.includes(name)} onChange={() => props.onChange(toggled(name))} />{" "}
          {label}
        </label>
      ))}
    </div>
  );
}

export function FileButton(props: { name: string; onFiles: (files: File[]) => void }): JSX.Element {
  const onChange = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    props.onFiles(Array.from(currentTarget.files ?? []));
    currentTarget.value = "";
  };
  return (
    <label class="button">
      {props.name}
      <input type="file" multiple class="unseen" onChange={onChange} />
    </label>
  );
}
