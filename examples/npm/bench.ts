// Times the benchmark years in WebAssembly, and compares them with the last native run of `cargo bench --bench years`.
// The package always records a log, so the comparison uses the native benchmarks that also record one.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Dungeon, Farm } from "blunderdark";

const YEARS = [
  ["25 rooms", Dungeon, "year-benchmark.yaml", "365d"],
  ["100 rooms", Dungeon, "large-benchmark.yaml", "365d"],
  ["farm", Farm, "farm/year-benchmark.yaml", "60d"],
] as const;

for (const [name, Game, scenario, wait] of YEARS) {
  const save = "../../target/benchmark.save";
  execFileSync("../../target/release/blunderdark", [
    "replay",
    `../scenarios/${scenario}`,
    "--until",
    "0",
    "--save",
    save,
  ]);
  const first = await Game.open({ save: readFileSync(save) });
  const times = Array.from({ length: 15 }, () => {
    const [game, began] = [first.fork(), performance.now()];
    game.step([{ wait }], { only: [] });
    return performance.now() - began;
  });
  const estimates = readFileSync(`../../target/criterion/wait/${name}_recorded/new/estimates.json`, "utf8");
  const native = (JSON.parse(estimates) as { median: { point_estimate: number } }).median.point_estimate / 1e6;
  const median = times.sort((a, b) => a - b)[7] ?? NaN;
  console.log(
    `${name}: ${median.toFixed(0)} ms, and ${native.toFixed(0)} ms natively: ${(median / native).toFixed(2)} times`,
  );
}
