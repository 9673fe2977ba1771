// Buttons for commands. The game says what each costs and whether it would be refused.

import type { Types } from "blunderdark";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { activeTool, type Tool } from "./Board";
import { kindOf, type Labels, withLabels } from "./commands";
import { Price } from "./components";
import { type Amounts, capitalise, formatAmount, formatAmounts, formatDuration, titleCase } from "./formatting";
import { useSession } from "./session";
import { useTooltip } from "./Tooltip";

/** The kinds of command that can't be undone, and so need a second click to confirm. */
const NEEDS_CONFIRMATION = ["demolish", "dismiss", "surrender", "release", "sacrifice", "uproot", "prestige"];

function isChange(value: unknown): value is { before: string | number | boolean; after: string | number | boolean } {
  return typeof value === "object" && value !== null && "before" in value;
}

/** Shows the parts of a command's preview other than its price. */
export function PreviewDetails({ preview }: { preview: NonNullable<Types["Forecast"]["preview"]> }): JSX.Element {
  const changes = Object.entries(preview as Record<string, unknown>).flatMap(([key, value]) => {
    const fields =
      typeof value !== "object" ? [] : isChange(value) ? [["", value] as const] : Object.entries(value ?? {});
    const what = key
      .replace(/[A-Z]/g, (it) => ` ${it.toLowerCase()}`)
      .replace(/^rates$/, "an hour")
      .replace(/^resources$/, "");
    return fields.flatMap(([id, it]) => (isChange(it) ? [{ label: `${titleCase(id)} ${what}`, ...it }] : []));
  });
  const returns = formatAmounts((preview as { returns?: Amounts }).returns ?? {});
  const format = (it: string | number | boolean): string =>
    typeof it === "boolean" ? (it ? "yes" : "no") : formatAmount(String(it));
  return (
    <>
      {preview.takes && /[1-9]/.test(preview.takes) && <p>Takes {formatDuration(preview.takes)}</p>}
      {preview.chance && <p>Works {formatAmount(preview.chance)} of the time</p>}
      {returns && <p>Gives {returns}</p>}
      {changes.slice(0, 12).map((it) => (
        <p class="change">
          <span>{capitalise(it.label.trim())}</span>{" "}
          <b>
            {format(it.before)} → {format(it.after)}
          </b>
        </p>
      ))}
    </>
  );
}

interface ActionButtonProps {
  /** The kind of command that the button dispatches, directly or through a tool. */
  kind: string;
  cost?: Amounts;
  refusal?: string | null;
  description?: ComponentChildren;
  pressed?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** A button for a command. While the command would be refused, its tooltip gives the reason. */
export function ActionButton({
  kind,
  cost,
  refusal,
  description,
  pressed,
  onPress,
  children,
}: ActionButtonProps): JSX.Element {
  const tooltip = (refusal ?? description) && (
    <>
      {refusal && <p class="bad">{capitalise(refusal)}</p>}
      {description}
    </>
  );
  return (
    <button
      class="act"
      data-command={kind}
      aria-disabled={!!refusal}
      aria-pressed={pressed}
      onClick={onPress}
      {...useTooltip(tooltip)}
    >
      <span class="label">{children}</span>
      {cost && <Price of={cost} />}
    </button>
  );
}

interface ToolButtonProps extends Omit<ActionButtonProps, "pressed" | "onPress"> {
  tool: Tool<Types["Command"]>;
}

/** A button that selects a map tool, or deselects it if it is already selected. */
export function ToolButton({ tool, ...props }: ToolButtonProps): JSX.Element {
  const isActive = activeTool.value?.id === tool.id;
  return <ActionButton {...props} pressed={isActive} onPress={() => (activeTool.value = isActive ? null : tool)} />;
}

export interface CommandButtonProps<C> {
  command: C;
  description?: ComponentChildren;
  onAccepted?: () => void;
  children: ComponentChildren;
}

export function CommandButton({
  command,
  description,
  onAccepted,
  children,
}: CommandButtonProps<Types["Command"]>): JSX.Element {
  const [session, kind, [confirming, setConfirming]] = [useSession(), kindOf(command), useState("")];
  const [{ refusal, preview }, text] = [session.game.preview(command), JSON.stringify(command)];
  const press = (): void => {
    if (NEEDS_CONFIRMATION.includes(kind) && confirming !== text && !refusal) {
      setConfirming(text);
      setTimeout(() => setConfirming(""), 3000);
    } else if (session.dispatch(command)) onAccepted?.();
  };
  return (
    <ActionButton
      kind={kind}
      cost={preview?.cost}
      refusal={refusal?.text}
      description={
        (description ?? preview) && (
          <>
            {description}
            {preview && <PreviewDetails preview={preview} />}
          </>
        )
      }
      onPress={press}
    >
      {confirming === text ? <>{children}: sure?</> : children}
    </ActionButton>
  );
}

/** Shows a button for each command whose kind has a label in `labels`. */
export function CommandMenu<C extends Types["Command"]>(props: { of: C[]; labels: Labels<C> }): JSX.Element {
  const buttons = withLabels(props.of, props.labels);
  return (
    <div class="row">
      {buttons.map(([command, label]) => (
        <CommandButton key={label} command={command}>
          {label}
        </CommandButton>
      ))}
    </div>
  );
}
