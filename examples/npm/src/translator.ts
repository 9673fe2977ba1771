// The entry point `blunderdark/translator`. It is apart from the main one, so that only a program that translates loads
// Fluent.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { type Junk, columnOffset, lineOffset, parse } from "@fluent/syntax";
import type { Message, MessageValue, Term } from "./types/common.js";

/** A value as Fluent is given it, with the attributes of the message that it came from, such as `plural`. */
interface Argument {
  value: string | FluentNumber;
  attributes?: Record<string, string>;
}

/** What identifies a piece of content. Both a {@link Term} of the glossary and a `term` in a message have it. */
export type TermName = Pick<Term, "kind" | "id"> & {
  name?: string | null;
  description?: string | null;
  forms?: Record<string, string>;
};

/** Throws at the first mistake in a Fluent file. The parser that a bundle uses would skip it without a word. */
function checkSyntax(source: string): void {
  const mistake = parse(source, {}).body.find((entry): entry is Junk => entry.type === "Junk")?.annotations[0];
  if (!mistake) return;
  const at = mistake.span?.start ?? 0;
  const [line, column] = [lineOffset(source, at) + 1, columnOffset(source, at) + 1];
  throw new SyntaxError(`line ${String(line)}, column ${String(column)}: ${mistake.message}`);
}

function bundleOf(locale: string, source: string): FluentBundle {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  const [repeated] = bundle.addResource(new FluentResource(source));
  if (repeated) throw new SyntaxError(repeated.message);
  return bundle;
}

/** The key of the Fluent message that names a term. Fluent's keys are ASCII. */
function keyOf({ kind, id }: TermName): string {
  return `${kind}_${id.replace(/\P{ASCII}/gu, (it) => `_${it.codePointAt(0)?.toString(16) ?? ""}`)}`;
}

function regularForms(noun: string): Record<string, string> {
  return {
    plural: /(?<![su])s$/.test(noun) ? noun : `${noun.replace(/(?<![aeou])y$/, "ie").replace(/(ch|sh|s|x)$/, "$1e")}s`,
    indefinite: `${/^(?!uniq)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`,
  };
}

/** Puts the messages of events, refusals, rules, goals and breakdowns into one language. */
export class Translator {
  /** The translation, and then the English to fall back on. */
  readonly #bundles: FluentBundle[];
  readonly #numbers: Intl.NumberFormat;

  /**
   * @param locale The language of the translation, such as `de`, which decides its plurals and how numbers are written.
   * @param translation A Fluent file.
   * @param english What `game.english()` returns. It is used for any message that the translation lacks.
   * @throws SyntaxError If the translation is not valid Fluent, or defines a message twice.
   */
  constructor(locale: string, translation: string, english: string) {
    const source = translation.replace(/^\uFEFF/, "");
    checkSyntax(source);
    this.#bundles = [bundleOf(locale, source), bundleOf("en", english)];
    this.#numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 6 });
  }

  /** Returns a message in words, or its key if neither file has it. */
  format(message: Message): string {
    return this.#text(this.#message(message));
  }

  /** Returns the name of a piece of content. */
  name(term: TermName): string {
    return this.#text(this.#term(term));
  }

  /** Returns the description of a piece of content, if it has one. */
  description(term: TermName): string | null {
    for (const bundle of this.#bundles) {
      const pattern = bundle.getMessage(keyOf(term))?.attributes.description;
      if (pattern) return bundle.formatPattern(pattern, null, []);
    }
    return term.description ?? null;
  }

  #text({ value }: Argument): string {
    return typeof value === "string" ? value : this.#numbers.format(value.value);
  }

  #term(term: TermName): Argument {
    // A term's own name is right even for one of several parts that share an id, so it comes before the English file's.
    const bundles = term.name ? this.#bundles.slice(0, 1) : this.#bundles;
    return this.#translate(keyOf(term), {}, bundles) ?? { value: term.name ?? term.id, attributes: term.forms ?? {} };
  }

  #message({ key, values }: Message): Argument {
    const given = Object.entries(values).map(([name, value]) => [name, this.#argument(value)] as const);
    return this.#translate(key, Object.fromEntries(given)) ?? { value: key };
  }

  #argument(value: MessageValue): Argument {
    if ("number" in value) return { value: new FluentNumber(Number(value.number), { maximumFractionDigits: 6 }) };
    if ("word" in value) return { value: value.word };
    if ("text" in value) return { value: value.text };
    if ("term" in value) return this.#term(value.term);
    if ("thing" in value) return value.thing.name ? this.#argument(value.thing.name) : { value: value.thing.id };
    if ("message" in value) return this.#message(value.message);
    const { joint, items } = value.list;
    const [head = { value: "" }, ...rest] = items.map((item) => this.#argument(item));
    return rest.reduce((first, second, index) => {
      const key = `list-${joint === "space" || index === rest.length - 1 ? joint : "comma"}`;
      return this.#translate(key, { first, second }) ?? { value: key };
    }, head);
  }

  #translate(key: string, given: Record<string, Argument>, bundles = this.#bundles): Argument | undefined {
    for (const bundle of bundles) {
      const message = bundle.getMessage(key);
      if (!message?.value) continue;
      const isEnglish = /^en\b/i.test(bundle.locales[0] ?? "");
      const variables: Record<string, Argument["value"]> = {};
      for (const [name, argument] of Object.entries(given)) {
        const text = this.#text(argument);
        const forms = {
          one: text,
          other: text,
          ...(isEnglish ? regularForms(text) : { plural: text, indefinite: text }),
          ...argument.attributes,
        };
        for (const [form, words] of Object.entries(forms)) variables[`${name}-${form}`] = words;
      }
      for (const [name, { value }] of Object.entries(given)) variables[name] = value;
      // With a list for its errors, Fluent writes a variable that is missing as its name, and does not throw.
      const format = (pattern: typeof message.value): string => bundle.formatPattern(pattern, variables, []);
      const attributes = Object.entries(message.attributes).map(([name, pattern]) => [name, format(pattern)] as const);
      return { value: format(message.value), attributes: Object.fromEntries(attributes) };
    }
    return undefined;
  }
}
