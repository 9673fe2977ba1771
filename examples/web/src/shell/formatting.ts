// Formats ids, numbers and dates for display.

export type Amounts = Record<string, string>;

export function titleCase(id: string): string {
  return id.replaceAll("-", " ").replace(/\b(?!(?:of|the|an?)\b(?<!^\w+))\w/g, (letter) => letter.toUpperCase());
}

/** Formats an amount to `precision` decimals. It truncates, because rounding up could make a stock look sufficient. */
export function formatAmount(amount = "0", precision = 1): string {
  const [whole = "", fraction = ""] = amount.replace("%", "").split(".");
  const decimals = fraction.slice(0, precision).replace(/0+$/, "");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (decimals && `.${decimals}`) + (amount.endsWith("%") ? "%" : "");
}

export function formatAmounts(amounts: Amounts): string {
  return Object.entries(amounts)
    .map(([id, amount]) => `${formatAmount(amount)} ${titleCase(id)}`)
    .join(", ");
}

/** Formats an hourly rate with its unit. A rate below one an hour is given by the day, so that it does not read as 0. */
export function formatRate(hourly: string): string {
  const rate = Number(hourly);
  return Math.abs(rate) >= 1 ? `${formatAmount(hourly)}/h` : `${Number((24 * rate).toPrecision(3))}/day`;
}

export function formatDate({ day, hour, minute = 0 }: { day: number; hour: number; minute?: number }): string {
  return `Day ${day}, ${[hour, minute].map((it) => String(it).padStart(2, "0")).join(":")}`;
}

/**
 * Formats a duration. The game writes a duration that is not a whole number of minutes as a count of ticks. Only the
 * farm has such durations, and it has five ticks to a minute.
 */
export function formatDuration(span: string): string {
  if (!/^\d+$/.test(span)) return span;
  const minutes = Math.ceil(Number(span) / 5);
  const parts = { d: Math.floor(minutes / 1440), h: Math.floor(minutes / 60) % 24, m: minutes % 60 };
  return (
    Object.entries(parts)
      .flatMap(([unit, count]) => (count ? [`${count}${unit}`] : []))
      .join(" ") || "0m"
  );
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
