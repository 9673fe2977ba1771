// Copies the WebAssembly modules and the licences into the package, and generates `src/types` from the schemas of the Rust types.

import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { Mailbox } from "./src/mailbox.js";

const built = "../../target/cross/wasm32-unknown-unknown/wasm/examples";

await Promise.all(["dist", "src/types"].map((folder) => mkdir(folder, { recursive: true })));
for (const name of ["dungeon", "farm", "compiler"]) await copyFile(`${built}/${name}.wasm`, `dist/${name}.wasm`);
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) await copyFile(`../../${name}`, name);

/**
 * Rewrites one node of a JSON Schema in the older draft that the type generator understands. A value that may be a
 * string or a number becomes a string only.
 */
function restate(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const { $ref, prefixItems, description, ...rest } = value as Record<string, unknown>;
  if (typeof $ref === "string") return { description, allOf: [{ $ref }, ...("properties" in rest ? [rest] : [])] };
  if (prefixItems) return { description, ...rest, items: prefixItems };
  return JSON.stringify(rest.type) === '["string","number"]' ? { type: "string" } : value;
}

const compiler = await Mailbox.of(await readFile("dist/compiler.wasm"));
const schemas = JSON.parse(JSON.stringify(compiler.call("types")), restate) as Record<string, JSONSchema>;
for (const [name, schema] of Object.entries(schemas)) {
  const options = { additionalProperties: false, unreachableDefinitions: true, bannerComment: "" };
  const types = await compile({ type: "object", ...schema }, "Root", options);
  await writeFile(`src/types/${name}.ts`, types.replace("export interface Root {}\n", ""));
}
await writeFile("dist/schemas.json", JSON.stringify(schemas));
