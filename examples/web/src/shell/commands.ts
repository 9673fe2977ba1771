// A command is a word, or an object with one key.

export type Kind<C> = C extends string ? C : keyof C;
export type Body<C, K extends Kind<C>> = C extends Record<K & string, infer B> ? B : never;

export function kindOf(command: object | string): string {
  return typeof command === "string" ? command : Object.keys(command).join();
}

/** What the commands of one kind say. */
export function bodies<C extends object | string, K extends Kind<C>>(commands: C[], kind: K): Body<C, K>[] {
  return commands.filter((it) => kindOf(it) === kind).map((it) => (it as Record<K, Body<C, K>>)[kind]);
}

/** A label for each of some kinds of command. */
export type Labels<C> = { [K in Kind<C> & string]?: (body: Body<C, K>) => string };

/** The commands that have a label, in the order of the labels. */
export function labelled<C extends object | string>(commands: C[], labels: Labels<C>): [C, string][] {
  return Object.entries(labels as Record<string, (body: unknown) => string>).flatMap(([kind, label]) =>
    commands
      .filter((it) => kindOf(it) === kind)
      .map((it): [C, string] => [it, label((it as Record<string, unknown>)[kind])]),
  );
}
