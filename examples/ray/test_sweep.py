"""Runs sweep.py as a user would, on real local Ray clusters. Linux only."""

import ipaddress
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

import sweep

SMALL = ["--bot", "terror-lord", "--seeds", "4", "--days", "10"]
PATCHED = [*SMALL, "--patch", "my patches/$(mines).yaml", "--set", "rooms.crystal-mine.cost.crystals=30,45,60"]
# Split into two shards, this run is slow enough for a test to interrupt a shard while it is playing.
LONGER = ["--bot", "terror-lord", "--seeds", "24", "--days", "60"]
GAMES_IN_A_LONGER_SHARD = 12


class Lab:
    """A folder of inputs, and a wrapper around `blunderdark` that records each shard that it is asked to play."""

    def __init__(self, root):
        found = shutil.which(os.environ.get("BLUNDERDARK", "blunderdark"))
        assert found, "set BLUNDERDARK to the binary"
        self.real = os.path.abspath(found)
        self.root, self.inputs, self.out = root, root / "inputs", root / "out"
        self.binary, self.calls = root / "blunderdark", root / "calls"
        self.patch = self.inputs / "my patches" / "$(mines).yaml"
        self.patch.parent.mkdir(parents=True)
        self.patch.write_text("rooms: {crystal-mine: {rules: {night-shift: {modify: {production: +50%}}}}}\n")
        self.calls.touch()
        self.wrap()

    def wrap(self, on_workers=""):
        self.binary.write_text(
            "#!/bin/sh\n"
            f'if [ "$1" = balance ] && [ "$5" != {sweep.EMPTY_SHARD} ]; then\n'
            f'  echo "$5 $$ $7" >> {shlex.quote(str(self.calls))}\n'
            f"  {on_workers}\n"
            "fi\n"
            f'exec {shlex.quote(self.real)} "$@"\n'
        )
        self.binary.chmod(0o755)

    def attempts(self):
        """Return the shard, the process id and the --out folder of each recorded call."""
        return [line.split(" ", 2) for line in self.calls.read_text().splitlines()]

    def shards_played(self):
        return sorted(shard for shard, _, _ in self.attempts())

    @contextmanager
    def start(self, arguments, shards=2, options=()):
        command = [sys.executable, sweep.__file__, f"--shards={shards}", "--out=out", "--workdir=inputs"]
        command += ["--binary=./blunderdark", *options, "--", *arguments]
        # Ray's sockets go here, and their paths must be short.
        with tempfile.TemporaryDirectory() as scratch:
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            with subprocess.Popen(command, cwd=self.root, env={**os.environ, "TMPDIR": scratch}, **pipes) as driver:
                try:
                    yield driver
                finally:
                    driver.terminate()

    def run(self, arguments, **options):
        with self.start(arguments, **options) as driver:
            return finish(driver)

    def plain(self, arguments):
        command = [self.real, "balance", *arguments, "--jobs=1", f"--out={self.root / 'plain'}"]
        return subprocess.run(command, cwd=self.inputs, capture_output=True, text=True, check=False)

    def assert_same_as_plain(self, arguments):
        assert self.plain(arguments).returncode == 0
        for name in ("games.csv", "summary.json", "report.html"):
            assert (self.out / name).read_bytes() == (self.root / "plain" / name).read_bytes(), name


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


def finish(driver):
    stdout, stderr = driver.communicate(timeout=180)
    assert "Traceback" not in stderr, stderr
    return subprocess.CompletedProcess(driver.args, driver.returncode, stdout, stderr)


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return found


def games_in(out):
    journal = Path(out, "games.jsonl")
    return journal.read_bytes().count(b"\n") if journal.exists() else 0


def is_dead(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_the_report_is_that_of_one_plain_run(lab):
    done = lab.run(PATCHED, shards=3)
    assert done.returncode == 0, done.stderr
    assert lab.shards_played() == ["1/3", "2/3", "3/3"]
    lab.assert_same_as_plain(PATCHED)


def test_a_search_gives_the_bot_of_one_plain_run(lab):
    search = ["search", "--measure=income.gold", "--most", "--days=2", "--seeds=2", "--games=120", "--restarts=2"]
    done = lab.run(search, shards=3)
    assert done.returncode == 0, done.stderr
    subprocess.run([lab.real, *search, "--out=plain"], cwd=lab.root, capture_output=True, check=True)
    for name in ("bot.yaml", "game.jsonl", "summary.json", "report.html"):
        assert (lab.out / name).read_bytes() == (lab.root / "plain" / name).read_bytes(), name


def test_a_shard_that_the_memory_monitor_keeps_killing_is_given_up(lab, monkeypatch):
    monkeypatch.setenv("RAY_memory_usage_threshold", "0.001")
    lab.wrap("sleep 60")
    done = lab.run(SMALL, shards=1)
    assert done.returncode == 2
    assert done.stderr.count("Shard 1/1 was killed, and is played again.") == 3
    assert "low on memory" in done.stderr


def test_fetched_shards_are_kept_until_an_input_changes(lab):
    assert lab.run(PATCHED).returncode == 0
    shutil.rmtree(next(lab.out.glob("shards/*/2-of-2")))
    assert lab.run(PATCHED).returncode == 0
    assert lab.shards_played() == ["1/2", "2/2", "2/2"]

    lab.patch.write_text(lab.patch.read_text().replace("50%", "90%"))
    assert lab.run(PATCHED).returncode == 0
    assert lab.shards_played() == ["1/2", "1/2", "2/2", "2/2", "2/2"]
    lab.assert_same_as_plain(PATCHED)


@pytest.mark.parametrize("victim", ["worker", "blunderdark"])
def test_a_shard_that_is_killed_is_played_again(lab, victim, monkeypatch):
    # Ray's own cleanup after a dead worker would hide a bug in the cleanup that sweep.py does.
    monkeypatch.setenv("RAY_process_group_cleanup_enabled", "false")
    with lab.start(LONGER) as driver:
        shard, pid, out = wait_for(lambda: next((it for it in lab.attempts() if games_in(it[2])), None))
        player = psutil.Process(int(pid))
        worker = player.parent()
        assert driver.pid in [it.pid for it in worker.parents()]
        assert worker.cmdline()[0].startswith("ray::")

        (worker if victim == "worker" else player).kill()
        wait_for(lambda: is_dead(player), seconds=10)
        if victim == "worker":
            # An orphaned process would have played the whole shard.
            assert 0 < games_in(out) < GAMES_IN_A_LONGER_SHARD
        done = finish(driver)
    assert done.returncode == 0, done.stderr
    assert lab.shards_played() == sorted(["1/2", "2/2", shard])
    lab.assert_same_as_plain(LONGER)


@pytest.mark.parametrize("arguments", [["--bot", "nobody"], ["--patch", "absent.yaml"], ["--seeds", "0"]])
def test_bad_input_is_refused_before_any_shard_is_sent(lab, arguments):
    done = lab.run(arguments)
    assert done.returncode == 2
    assert done.stderr.splitlines()[0] == lab.plain(arguments).stderr.splitlines()[0]
    assert lab.shards_played() == []


def test_input_that_only_a_worker_refuses_is_not_retried(lab):
    lab.wrap(on_workers='set -- "$@" --bot nobody')
    done = lab.run(SMALL, shards=1)
    assert done.returncode == 2
    assert "there is no bot called `nobody`" in done.stderr
    assert lab.shards_played() == ["1/1"]


def test_a_shard_of_other_data_is_not_kept(lab):
    lab.wrap(on_workers='set -- "$@" --set rooms.crystal-mine.cost.crystals=61')
    done = lab.run(SMALL, shards=1)
    assert done.returncode == 2
    assert "another binary or other input files" in done.stderr
    assert not list(lab.out.glob("shards/*/*"))


def test_a_missed_target_gives_exit_1(lab):
    (lab.inputs / "targets.yaml").write_text("targets: [{measure: win, atLeast: 100%}]\n")
    done = lab.run([*SMALL, "--targets", "targets.yaml", "--json"])
    assert done.returncode == 1, done.stderr
    assert [target["met"] for target in json.loads(done.stdout)["targets"]] == [False]


def test_a_running_cluster_is_joined_and_listens_on_loopback_alone(lab):
    with sweep.cluster(None):
        import ray

        done = lab.run(PATCHED, options=["--address", ray.get_runtime_context().gcs_address])
        hosts = []
        for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                hosts += [it.laddr.ip for it in process.net_connections() if not it.raddr]
    assert done.returncode == 0, done.stderr
    lab.assert_same_as_plain(PATCHED)
    assert hosts
    assert [it for it in hosts if not ipaddress.ip_address(it.removeprefix("::ffff:")).is_loopback] == []
