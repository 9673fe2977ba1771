// Times the package in WebAssembly, in milliseconds of CPU time. It needs `target/release/blunderdark`, or the command
// that BLUNDERDARK names.
//
//   npm run bench --workspace npm [-- years changes seeks]
//
// `years` compares with the last native run of `cargo bench --bench years`. The package always records a log, so it
// uses the native benchmarks that also record one.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { Dungeon, Farm, type Game, type Opening, type Types } from "blunderdark";

type AnyGame = Game<Types>;
interface Ruleset {
  open(opening: Opening): Promise<AnyGame>;
}

const SCENARIOS = [
  ["25 rooms", Dungeon, "year-benchmark.yaml", "365d"],
  ["100 rooms", Dungeon, "large-benchmark.yaml", "365d"],
  ["farm", Farm, "farm/year-benchmark.yaml", "60d"],
] as const;

/** The start of a scenario. */
function begin(ruleset: Ruleset, scenario: string): Promise<AnyGame> {
  const save = "../../target/benchmark.save";
  const command = process.env.BLUNDERDARK ?? "../../target/release/blunderdark";
  execFileSync(command, ["replay", `../scenarios/${scenario}`, "--until", "0", "--save", save]);
  return ruleset.open({ save: readFileSync(save) });
}

function stopwatch(): () => number {
  const began = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1000;
  };
}

function time(work: () => unknown): number {
  const elapsed = stopwatch();
  work();
  return elapsed();
}

/** The value that this share of the times do not exceed. */
function quantile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)] ?? NaN;
}

async function years(): Promise<void> {
  for (const [name, ruleset, scenario, wait] of SCENARIOS) {
    const first = await begin(ruleset, scenario);
    const times = Array.from({ length: 15 }, () => {
      const game = first.fork();
      const elapsed = time(() => game.step([{ wait }], { only: [] }));
      game.close();
      return elapsed;
    });
    const [median, estimates] = [
      quantile(times, 0.5),
      `../../target/criterion/wait/${name}_recorded/new/estimates.json`,
    ];
    let comparison = "";
    if (existsSync(estimates)) {
      const read = JSON.parse(readFileSync(estimates, "utf8")) as { median: { point_estimate: number } };
      const native = read.median.point_estimate / 1e6;
      comparison = `, and ${native.toFixed(0)} ms natively: ${(median / native).toFixed(2)} times`;
    }
    console.log(`A year, ${name}: ${median.toFixed(0)} ms${comparison}`);
  }
}

/** Times the first 1,200 ticks of each scenario, in which all of the farm's crops are growing. */
async function changes(): Promise<void> {
  for (const [name, ruleset, scenario] of SCENARIOS) {
    const first = await begin(ruleset, scenario);
    const tick = (changes: boolean | "keyed") => (game: AnyGame) => game.step([{ wait: 1 }], { changes });
    const works = { "a tick": tick(false), "with a patch": tick(true), "with keyed changes": tick("keyed") };
    const results = Object.entries({ ...works, "a report": (game: AnyGame) => game.report() }).map(([what, work]) => {
      const runs = Array.from({ length: 5 }, () => {
        const [game, count] = [first.fork(), what === "a report" ? 100 : 1200];
        return time(() => Array.from({ length: count }, () => void work(game))) / count;
      });
      return `${what} ${quantile(runs, 0.5).toFixed(3)}`;
    });
    console.log(`Mean ms, ${name}: ${results.join(", ")}`);
  }
}

/** Times seeks to 40 scattered ticks, in a game that was played, replayed from its log, or loaded with its log. */
async function seeks(): Promise<void> {
  const [large, dungeon, farm] = [
    await begin(Dungeon, "large-benchmark.yaml"),
    await Dungeon.open({ seed: "2" }),
    await Farm.open({ seed: "1" }),
  ];
  large.step([{ wait: "365d" }], { only: [] });
  dungeon.advance({ ticks: 365 * 1440, bot: "terror-lord", only: [] });
  farm.advance({ ticks: 365 * 7200, bot: "warlord", only: [] });
  for (const [name, ruleset, played] of [
    ["100 rooms", Dungeon, large],
    ["terror-lord", Dungeon, dungeon],
    ["warlord", Farm, farm],
  ] as [string, Ruleset, AnyGame][]) {
    const [end, forking] = [played.tick(), time(() => Array.from({ length: 100 }, () => played.fork().close())) / 100];
    console.log(`365 days, ${name}: a fork takes ${forking.toFixed(3)} ms`);
    const [save, log] = [played.save(), played.log()];
    for (const [how, opening] of Object.entries({
      played: null,
      "from its log": { log },
      "from a save": { save, log },
    })) {
      const elapsed = stopwatch();
      const game = opening ? await ruleset.open(opening) : played;
      const opened = opening ? `opening ${elapsed().toFixed(0)}, ` : "";
      const times = Array.from({ length: 40 }, (_, it) =>
        time(() => game.seek(Math.floor(end * ((0.97 + it * 0.618) % 1)))),
      );
      const [first, median, worst] = [times[0] ?? NaN, quantile(times, 0.5), quantile(times, 1)].map((it) =>
        it.toFixed(1),
      );
      console.log(`  ${how}: ${opened}first seek ${String(first)}, median ${String(median)}, worst ${String(worst)}`);
    }
  }
}

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries({ years, changes, seeks })) {
  if (!wanted.length || wanted.includes(name)) await part();
}
