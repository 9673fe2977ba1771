// Buttons for commands. The game says what each costs and whether it would be refused.

import type { Types } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { tool, type Tool } from "./Board";
import { kindOf, labelled, type Labels } from "./commands";
import { Price } from "./parts";
import { useTable } from "./table";
import { useTip } from "./Tip";
import { duration, type Amounts, listed, sentence, short, title } from "./words";

/** The kinds of command that can't be undone, and so need a second click to confirm. */
const GRAVE = ["demolish", "dismiss", "surrender", "release", "uproot", "prestige"];

function isChange(value: unknown): value is { before: string | number | boolean; after: string | number | boolean } {
  return typeof value === "object" && value !== null && "before" in value;
}

/** Shows the parts of a command's preview other than its price. */
export function Outlook({ preview }: { preview: NonNullable<Types["Forecast"]["preview"]> }): JSX.Element {
  const changes = Object.entries(preview as Record<string, unknown>).flatMap(([key, value]) => {
    const each =
      typeof value !== "object" ? [] : isChange(value) ? [["", value] as const] : Object.entries(value ?? {});
    const what = key
      .replace(/[A-Z]/g, (it) => ` ${it.toLowerCase()}`)
      .replace(/^rates$/, "an hour")
      .replace(/^resources$/, "");
    return each.flatMap(([id, it]) => (isChange(it) ? [{ label: `${title(id)} ${what}`, ...it }] : []));
  });
  const returns = listed((preview as { returns?: Amounts }).returns ?? {});
  const show = (it: string | number | boolean): string =>
    typeof it === "boolean" ? (it ? "yes" : "no") : short(String(it));
  return (
    <>
      {preview.takes && /[1-9]/.test(preview.takes) && <p>Takes {duration(preview.takes)}</p>}
      {preview.chance && <p>Works {short(preview.chance)} of the time</p>}
      {returns && <p>Gives {returns}</p>}
      {changes.slice(0, 12).map((it) => (
        <p class="change">
          <span>{sentence(it.label.trim())}</span>{" "}
          <b>
            {show(it.before)} → {show(it.after)}
          </b>
        </p>
      ))}
    </>
  );
}

interface ActProps {
  /** The kind of command that the button gives, directly or through a tool. */
  kind: string;
  cost?: Amounts;
  refusal?: string | null;
  about?: ComponentChildren;
  pressed?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** A button for a command. While the command would be refused, its tooltip gives the reason. */
export function Act({ kind, cost, refusal, about, pressed, onPress, children }: ActProps): JSX.Element {
  const tip = (refusal ?? about) && (
    <>
      {refusal && <p class="bad">{sentence(refusal)}</p>}
      {about}
    </>
  );
  return (
    <button
      class="act"
      data-command={kind}
      aria-disabled={!!refusal}
      aria-pressed={pressed}
      onClick={onPress}
      {...useTip(tip)}
    >
      <span class="label">{children}</span>
      {cost && <Price of={cost} />}
    </button>
  );
}

interface TakeProps extends Omit<ActProps, "pressed" | "onPress"> {
  tool: Tool<Types["Command"]>;
}

/** A button that selects a map tool, or deselects it if it is already selected. */
export function Take({ tool: own, ...props }: TakeProps): JSX.Element {
  const isHeld = tool.value?.id === own.id;
  return <Act {...props} pressed={isHeld} onPress={() => (tool.value = isHeld ? null : own)} />;
}

export interface DoProps<C> {
  command: C;
  about?: ComponentChildren;
  then?: () => void;
  children: ComponentChildren;
}

export function Do({ command, about, then, children }: DoProps<Types["Command"]>): JSX.Element {
  const [table, kind, [armed, arm]] = [useTable(), kindOf(command), useState("")];
  const [{ refusal, preview }, text] = [table.game.preview(command), JSON.stringify(command)];
  const press = (): void => {
    if (GRAVE.includes(kind) && armed !== text && !refusal) {
      arm(text);
      setTimeout(() => arm(""), 3000);
    } else if (table.give(command)) then?.();
  };
  return (
    <Act
      kind={kind}
      cost={preview?.cost}
      refusal={refusal?.text}
      about={
        (about ?? preview) && (
          <>
            {about}
            {preview && <Outlook preview={preview} />}
          </>
        )
      }
      onPress={press}
    >
      {armed === text ? <>{children}: sure?</> : children}
    </Act>
  );
}

/** Shows a button for each command whose kind has a label in `labels`. */
export function Menu<C extends Types["Command"]>(props: { of: C[]; labels: Labels<C> }): JSX.Element {
  const each = labelled(props.of, props.labels);
  return (
    <div class="row">
      {each.map(([command, label]) => (
        <Do key={label} command={command}>
          {label}
        </Do>
      ))}
    </div>
  );
}
