"""Spread a run of Blunderdark's lab over a Ray cluster, and merge the shards into one report."""

import argparse
import ctypes
import hashlib
import json
import logging
import os
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

COMMANDS = ("balance", "search", "exploits", "tune", "worth")
RETRIES = 3
MOST_INPUT_BYTES = 100_000_000
MOST_SHARDS = 1_000_000
# This shard is empty in all but the largest run allowed, so playing it only validates the input and writes the plan.
EMPTY_SHARD = f"{MOST_SHARDS}/{MOST_SHARDS}"
PR_SET_PDEATHSIG = 1

Files = dict[str, bytes]


class SweepError(Exception):
    """An error that retrying would not fix. Its message is written for the user."""


@dataclass(frozen=True)
class Sweep:
    """Everything that a worker needs to play any shard."""

    binary: str
    command: str
    arguments: list[str]
    inputs: Files


def play(sweep: Sweep, shard: str) -> Files:
    """Play one shard in a private copy of the inputs, and return the output files that `merge` needs."""
    with tempfile.TemporaryDirectory(prefix="blunderdark-") as scratch:
        workdir, out = Path(scratch, "in"), Path(scratch, "out")
        write_files(workdir, sweep.inputs)
        own = ["--jobs", "1", "--shard", shard, "--out", str(out)]
        done = run_tethered([sweep.binary, sweep.command, *own, *sweep.arguments], workdir)
        if done.returncode < 0:
            raise ChildProcessError(f"{sweep.binary} was ended by signal {-done.returncode}")
        # Exit status 1 only means a missed target, and `merge` checks the targets again.
        if done.returncode > 1 or not out.exists():
            raise SweepError((done.stderr or done.stdout).rstrip())
        results = "games.jsonl" if sweep.command == "balance" else "results.jsonl"
        return {name: (out / name).read_bytes() for name in ("plan.json", results)}


def run_tethered(command: list[str], cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run a command that Linux will kill if this process dies first, even by SIGKILL."""
    parent, libc = os.getpid(), ctypes.CDLL(None)

    def tether() -> None:
        if sys.platform == "linux":
            libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)

    try:
        return subprocess.run(command, cwd=cwd, preexec_fn=tether, capture_output=True, errors="replace", check=False)
    except OSError as error:
        raise SweepError(f"error: can't run {command[0]}: {error.strerror}") from None


def read_inputs(workdir: Path, out: Path) -> Files:
    """Read every file under a folder, except hidden files and the sweep's own output."""
    files, size = {}, 0
    for folder, folders, names in os.walk(workdir, followlinks=True):
        folders[:] = [it for it in folders if not it.startswith(".") and Path(folder, it).resolve() != out.resolve()]
        for path in (Path(folder, name) for name in names if not name.startswith(".")):
            if path.is_file():
                size += path.stat().st_size
                if size > MOST_INPUT_BYTES:
                    raise SweepError(f"error: {workdir} holds over {MOST_INPUT_BYTES:,} bytes, too much to send")
                files[str(path.relative_to(workdir))] = path.read_bytes()
    return files


def write_files(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def fingerprint(played: Files) -> str:
    """Return an id for the run that a shard belongs to, by hashing its plan, which covers all arguments and inputs."""
    return hashlib.sha256(json.dumps(json.loads(played["plan.json"])["plan"]).encode()).hexdigest()[:16]


@contextmanager
def local_settings() -> Iterator[None]:
    """Confine a cluster that this script starts to this machine. Ray reads these settings when it is imported."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="blunderdark-") as home:
        # Without this file, Ray queries the metadata servers of three clouds, even when usage reporting is off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}\n")
        os.environ.update(
            HOME=home,
            PYTHONUSERBASE=site.getuserbase(),
            RAY_USAGE_STATS_ENABLED="0",
            # Despite its name, this is what makes Ray bind to 127.0.0.1 on Linux too.
            RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
        )
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)


@contextmanager
def cluster(address: str | None) -> Iterator[None]:
    """Join the cluster at an address, or start one of our own."""
    with nullcontext() if address else local_settings():
        import ray

        try:
            ray.init(address or "local", include_dashboard=False, logging_level=logging.ERROR, log_to_driver=False)
        except (ValueError, RuntimeError, ray.exceptions.RayError) as error:
            raise SweepError(f"error: can't use the cluster: {error}") from None
        try:
            yield
        finally:
            ray.shutdown()


def play_remotely(sweep: Sweep, shards: list[str]) -> Iterator[tuple[str, Files]]:
    """Play each shard as a Ray task, and yield the results in the order that they finish."""
    import ray

    # The retries are counted here, since Ray would retry for ever a task that its memory monitor keeps killing.
    task = ray.remote(play).options(num_cpus=1, max_retries=0)
    shared = ray.put(sweep)
    pending = {task.remote(shared, shard): (shard, RETRIES) for shard in shards}
    while pending:
        [ready], _ = ray.wait(list(pending))
        shard, retries = pending.pop(ready)
        try:
            yield shard, ray.get(ready)
        except ray.exceptions.RayError as error:
            cause = error.cause if isinstance(error, ray.exceptions.RayTaskError) else error
            # Ray's own errors mean that the worker died, and ChildProcessError that only `blunderdark` did.
            if retries == 0 or not isinstance(cause, ray.exceptions.RayError | ChildProcessError):
                raise SweepError(f"Shard {shard} failed on its worker:\n{cause}") from None
            print(f"Shard {shard} was killed, and is played again.", file=sys.stderr)
            pending[task.remote(shared, shard)] = (shard, retries - 1)


def gather(sweep: Sweep, count: int, out: Path, address: str | None) -> list[Path]:
    """Fetch each shard that is not yet under `out`, and return the folders of all the shards."""
    run = fingerprint(play(sweep, EMPTY_SHARD))
    store = out / "shards" / run
    store.mkdir(parents=True, exist_ok=True)
    folders = {f"{number}/{count}": store / f"{number}-of-{count}" for number in range(1, count + 1)}
    missing = [shard for shard, folder in folders.items() if not folder.exists()]
    print(f"Shards to play: {len(missing)} of {count}.", file=sys.stderr)
    if missing:
        with cluster(address):
            for shard, played in play_remotely(sweep, missing):
                if fingerprint(played) != run:
                    raise SweepError(f"error: the worker of shard {shard} has another binary or other input files")
                # Renaming is atomic, so an interrupted run never leaves a shard's folder incomplete.
                partial = folders[shard].with_suffix(".partial")
                write_files(partial, played)
                partial.rename(folders[shard])
                print(f"Fetched shard {shard}.", file=sys.stderr)
    return list(folders.values())


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shards", type=int, required=True, metavar="N", help="how many tasks to split the games into")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the report")
    parser.add_argument("--workdir", type=Path, metavar="DIR", help="the folder of input files to send to the workers")
    parser.add_argument("--address", metavar="ADDR", help="the cluster to join; by default a local one is started")
    parser.add_argument("--binary", default="blunderdark", metavar="PATH", help="the same on every machine")
    parser.add_argument("arguments", nargs="*", help="after --, the command (by default `balance`) and its arguments")
    options = parser.parse_args()
    if not 1 <= options.shards <= MOST_SHARDS:
        parser.error(f"--shards must be from 1 to {MOST_SHARDS}")
    if options.workdir and not options.workdir.is_dir():
        parser.error(f"--workdir {options.workdir} is not a folder")
    return options


def main() -> int:
    options = parse_options()
    binary = os.path.abspath(options.binary) if os.sep in options.binary else options.binary
    out = options.out.absolute()
    arguments = options.arguments
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "balance"
    try:
        inputs = read_inputs(options.workdir, out) if options.workdir else {}
        shards = gather(Sweep(binary, command, arguments, inputs), options.shards, out, options.address)
        style = ["--json"] if "--json" in arguments else []
        return subprocess.run([binary, "merge", *shards, f"--out={options.out}", *style], check=False).returncode
    except SweepError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


if __name__ == "__main__":
    sys.exit(main())
