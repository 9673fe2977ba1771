// Helpers for commands. A command is a string, or an object with one key. That string or key is its kind.

export type CommandKind<C> = C extends string ? C : keyof C;
export type CommandArgs<C, K extends CommandKind<C>> = C extends Record<K & string, infer B> ? B : never;

export function kindOf(command: object | string): string {
  return typeof command === "string" ? command : Object.keys(command).join();
}

/** Returns the arguments of each command of the given kind. */
export function argsOfKind<C extends object | string, K extends CommandKind<C>>(
  commands: C[],
  kind: K,
): CommandArgs<C, K>[] {
  return commands.filter((it) => kindOf(it) === kind).map((it) => (it as Record<K, CommandArgs<C, K>>)[kind]);
}

/** Maps kinds of command to functions that make a button's label from the command's arguments. */
export type Labels<C> = { [K in CommandKind<C> & string]?: (args: CommandArgs<C, K>) => string };

/** Pairs commands with their labels, in the order of `labels`. A command without a label is left out. */
export function withLabels<C extends object | string>(commands: C[], labels: Labels<C>): [C, string][] {
  return Object.entries(labels as Record<string, (args: unknown) => string>).flatMap(([kind, label]) =>
    commands
      .filter((it) => kindOf(it) === kind)
      .map((it): [C, string] => [it, label((it as Record<string, unknown>)[kind])]),
  );
}
