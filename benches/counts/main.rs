//! Counts instructions with callgrind, and compares them with the figures that `docs/performance.md` records.
//!
//! With no arguments it counts everything. Otherwise they name groups of work. The profiles stay in `target/counts`.

mod work;

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    path::Path,
    process::{Command, ExitCode, Stdio},
    sync::Mutex,
    thread,
};

type Figures = BTreeMap<String, u64>;
type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const START: &str = "start";
/// The most instructions that a bot's year may take at the standard pace.
const BOT_YEAR_LIMIT: u64 = 1_000_000_000;
/// The most instructions that the warlord's 300 days may take.
const WARLORD_LIMIT: u64 = 4_000_000_000;

/// Runs a program under callgrind, and gives what it printed.
fn callgrind(profile: &str, options: &[&str], program: &Path, words: &[&str]) -> Outcome<String> {
    let mut command = Command::new("valgrind");
    // Callgrind would count each byte of a `rep movsb` as an instruction. A processor counts one in all.
    command.env(
        "GLIBC_TUNABLES",
        "glibc.cpu.x86_rep_movsb_threshold=1000000000:glibc.cpu.x86_rep_stosb_threshold=1000000000",
    );
    command.args(["--tool=callgrind", "--quiet", &format!("--callgrind-out-file={profile}")]).args(options);
    let output = command.arg(program).args(words).stderr(Stdio::inherit()).output()?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(format!("{words:?} failed").into())
    }
}

fn instructions(profile: &str) -> Outcome<u64> {
    let text = fs::read_to_string(profile)?;
    Ok(text.lines().find_map(|line| line.strip_prefix("totals: ")).ok_or("a profile has no total")?.parse()?)
}

fn count(group: &str) -> Outcome<Figures> {
    let (profile, this) = (format!("{ROOT}/target/counts/{group}"), env::current_exe()?);
    if group == START {
        let scenario = format!("{profile}.yaml");
        fs::write(&scenario, "ruleset: dungeon\n")?;
        callgrind(&profile, &[], &this.with_file_name("blunderdark"), &["replay", &scenario])?;
        return Ok([(START.into(), instructions(&profile)?)].into());
    }
    let options = ["--toggle-collect=counts::work::counted", "--dump-after=counts::work::counted"];
    let (mut figures, mut dumps) = (Figures::new(), 0);
    for line in callgrind(&profile, &options, &this, &["--work", group])?.lines() {
        let (name, figure) = match Vec::from_iter(line.split('\t'))[..] {
            ["count", name, times] => {
                dumps += 1;
                (name, instructions(&format!("{profile}.{dumps}"))? / times.parse::<u64>()?)
            }
            [_, name, figure] => (name, figure.parse()?),
            _ => continue,
        };
        figures.insert(name.into(), figure);
    }
    Ok(figures)
}

/// Replaces raw figures with the differences and ratios that are made from them. Returns whether every cost scales as it should.
fn combine(figures: &mut Figures) -> bool {
    if let Some((busy, bare)) = figures.remove("busy-plots").zip(figures.remove("bare-plots")) {
        figures.insert("crop".into(), busy - bare);
    }
    let mut are_in_step = true;
    for what in ["days", "commands", "games", "content"] {
        let [none, one, ten] = [0, 1, 10].map(|times| figures.remove(&format!("{what}-{times}")));
        if let Some((one, ten)) = one.zip(ten) {
            let ratio = (ten - none.unwrap_or(0)) as f64 / (one - none.unwrap_or(0)) as f64;
            println!("Ten times the {what}: {ratio:.1} times the instructions");
            are_in_step &= ratio <= 12.0;
        }
    }
    are_in_step
}

/// Reads a recorded figure from a table row whose first cell is the name in backticks, and whose third is the figure.
fn recorded(page: &str, name: &str) -> Option<u64> {
    let row = page.lines().find(|line| line.starts_with(&format!("| `{name}` |")))?;
    row.split('|').nth(3)?.trim().replace(',', "").parse().ok()
}

fn check(groups: Vec<&str>) -> Outcome<bool> {
    fs::create_dir_all(format!("{ROOT}/target/counts"))?;
    let (waiting, counted) = (Mutex::new(groups.into_iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                std::iter::from_fn(next).map(count).for_each(|it| counted.lock().expect("none panics").push(it))
            });
        }
    });
    let counted: Vec<_> = counted.into_inner().expect("none panics").into_iter().collect::<Outcome<_>>()?;
    let (mut figures, page) =
        (counted.into_iter().flatten().collect(), fs::read_to_string(format!("{ROOT}/docs/performance.md"))?);
    let mut is_well = combine(&mut figures);
    for (name, figure) in figures {
        let verdict = match recorded(&page, &name) {
            _ if figure > BOT_YEAR_LIMIT && work::bot_ids().any(|bot| bot.as_str() == name) => "above the limit",
            _ if figure > WARLORD_LIMIT && name == work::WARLORD => "above the limit",
            Some(before) if figure * 10 <= before * 11 => "",
            Some(_) => "more than 10% above what is recorded",
            None => "not recorded",
        };
        println!("{name:<26}{figure:>14}  {verdict}");
        is_well &= verdict.is_empty();
    }
    Ok(is_well)
}

fn main() -> Outcome<ExitCode> {
    let words = Vec::from_iter(env::args().skip(1));
    let is_well = match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["--work", group] => work::GROUPS.iter().find(|it| it.0 == group).map(|(_, work)| work()).is_some(),
        [] => check(work::GROUPS.iter().map(|it| it.0).chain([START]).collect())?,
        ref groups => check(groups.to_vec())?,
    };
    Ok(if is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
