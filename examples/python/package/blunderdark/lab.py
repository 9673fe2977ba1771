"""The balance lab: bots play many games under one or more versions of the game data, and the results are frames."""

import contextlib
import json
import os
import pathlib
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import product
from typing import Any

import pandas as pd

from . import _json, _native
from ._data import GameData, Path, Ruleset, Value, paths, written
from ._game import _words
from .errors import GameWarning, RequestError

__all__ = ["Balance", "balance"]

_ESTIMATES = ("mean", "p10", "p50", "p90")
_TEXT_COLUMNS = ("bot", "player", "log", "version", "hash", "victories", "measure")


@dataclass(frozen=True, eq=False)
class Balance:
    """The results of `balance`. It prints as the tables of `blunderdark balance`.

    Every frame but `comparison` has `player`, `version`, and a column for each swept path. Measures are floats.
    """

    games: pd.DataFrame
    """A row for each game, with its `seed`, `hash` and `victories`, and a column for each measure. A day that never
    came is NaN."""
    series: pd.DataFrame
    """A row for each game and `day`, with a column for each currency's stock and each measure in `series`."""
    summary: pd.DataFrame
    """A row for each player, version and `measure`, with its `mean`, `p10`, `p50` and `p90`. Each has a 95% confidence
    interval, as in `mean_low` and `mean_high`."""
    comparison: pd.DataFrame
    """With `against`, a row for each player and `measure`: `before`, `after`, their paired `shift` with `shift_low` and
    `shift_high`, and a `verdict`."""
    details: dict[str, Any]
    """All of `summary.json`, which also has the findings and the results of targets."""
    text: str

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Balance of {len(self.games)} games>"


def balance(
    ruleset: Ruleset,
    *,
    bots: str | Iterable[str] = (),
    seeds: int = 20,
    first_seed: int = 1,
    days: int | None = None,
    data: GameData | None = None,
    sweep: Mapping[str, Iterable[Value]] | None = None,
    against: Path | None = None,
    measure: str = "victory-day",
    series: str | Iterable[str] = (),
    check_in: str | timedelta | None = None,
    until_decided: bool = False,
    start: Path | None = None,
    logs: Path | Iterable[Path] = (),
    targets: Path | None = None,
    out: Path | None = None,
    jobs: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Balance:
    """Plays `seeds` games with each of `bots`, by default all, for `days`, by default 365.

    `sweep` maps paths in the data to the values to try, and every combination is played with the same seeds. `against`
    is a patch or a folder to compare the data with. The files of `data` are read again. `start` is the command's
    `--from`, and the other arguments are the options of `blunderdark balance` that have their names.

    The games are played on `jobs` threads, by default one for each core, without the GIL. `progress` is called with
    the number that are finished and the total. Ctrl-C stops the run when the games in play end. With `out`, the report
    is kept in that folder, and the same call resumes an interrupted run.
    """
    swept = {path: _sweep_values(path, values) for path, values in (sweep or {}).items()}
    with tempfile.TemporaryDirectory() if out is None else contextlib.nullcontext(os.fspath(out)) as folder:
        options = {
            "ruleset": ruleset,
            "path": data and data._path,
            "patches": data._patches if data else [],
            "sets": [*(data._sets if data else []), *(f"{path}={','.join(it)}" for path, it in swept.items())],
            "against": against and os.fspath(against),
            "bots": _words(bots),
            "seeds": seeds,
            "first_seed": first_seed,
            "days": days,
            "check_in": check_in,
            "until_decided": until_decided,
            "start": start and os.fspath(start),
            "logs": paths(logs),
            "measure": measure,
            "series": _words(series),
            "targets": targets and os.fspath(targets),
            "out": folder,
            "jobs": jobs,
        }
        text, messages = _native.balance(_json.dumps(options), progress or (lambda finished, total: None))
        for message in messages:
            if message.startswith("warning: "):
                warnings.warn(message.removeprefix("warning: "), GameWarning, stacklevel=2)
        return _read(pathlib.Path(folder), swept, text)


def _sweep_values(path: str, values: Iterable[Value]) -> dict[str, Value]:
    """The values of a sweep, by their text."""
    found = {} if isinstance(values, str) else {written(value): value for value in values}
    if not found or any("," in text or ".." in text for text in found):
        raise RequestError(f"the sweep of `{path}` needs a list of single values")
    return found


def _read(folder: pathlib.Path, swept: Mapping[str, Mapping[str, Value]], text: str) -> Balance:
    details = json.loads((folder / "summary.json").read_text(encoding="utf-8"))
    versions = _versions(list(dict.fromkeys(group["version"] for group in details["groups"])), swept)

    def with_sweep(frame: pd.DataFrame) -> pd.DataFrame:
        merged = frame.merge(versions, on="version", how="left")
        return merged[list(dict.fromkeys(["player", *versions.columns, *frame.columns]))]

    games = _read_csv(folder / "games.csv").rename(columns={"bot": "player"})
    games["victories"] = games["victories"].fillna("")
    tidy = _read_csv(folder / "series.csv")
    keys = [column for column in tidy.columns if column not in ("measure", "value")]
    series = tidy.pivot(index=keys, columns="measure", values="value").rename_axis(columns=None).reset_index()
    summary = pd.DataFrame(
        {"player": group["player"], "version": group["version"], "measure": measure, "games": group["games"]}
        | {column: value for name in _ESTIMATES for column, value in _estimate(name, stats.get(name)).items()}
        for group in details["groups"]
        for measure, stats in group["measures"].items()
    )
    comparison = pd.DataFrame(
        [shift | _estimate("shift", shift["shift"]) for shift in details["comparison"]],
        columns=["player", "measure", "before", "after", "shift", "shift_low", "shift_high", "verdict"],
    ).astype(dict.fromkeys(["before", "after", "shift", "shift_low", "shift_high"], float))
    return Balance(with_sweep(games), with_sweep(series), with_sweep(summary), comparison, details, text)


def _read_csv(path: pathlib.Path) -> pd.DataFrame:
    columns = pd.read_csv(path, nrows=0).columns
    types = {it: "str" if it in _TEXT_COLUMNS else "int64" if it in ("seed", "day") else "float64" for it in columns}
    frame = pd.read_csv(path, dtype=types, keep_default_na=False, na_values=[""])
    # The lab puts a quote before text that a spreadsheet would take for a formula.
    frame["version"] = frame["version"].str.replace(r"^'(?=\s*[=+@-])", "", regex=True)
    return frame.copy()


def _estimate(name: str, estimate: Mapping[str, float | None] | None) -> dict[str, float]:
    columns = {name: "value", f"{name}_low": "low", f"{name}_high": "high"}
    values = {column: (estimate or {}).get(key) for column, key in columns.items()}
    return {column: float("nan") if value is None else value for column, value in values.items()}


def _versions(labels: Sequence[str], swept: Mapping[str, Mapping[str, Value]]) -> pd.DataFrame:
    """A row for each version of the data, with the value that each swept path has in it."""
    varied = [path for path, values in swept.items() if len(values) > 1]
    by_label = {}
    for texts in product(*swept.values()):
        chosen = dict(zip(swept, texts, strict=True))
        label = " ".join(f"{path}={chosen[path]}" for path in varied)
        by_label[label] = {path: _cell(swept[path][text]) for path, text in chosen.items()}
    return pd.DataFrame({"version": label} | by_label[label if varied else ""] for label in labels)


def _cell(value: Value) -> object:
    return value if isinstance(value, str | int | timedelta) else float(value)
