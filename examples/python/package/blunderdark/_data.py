"""Game data other than the built-in."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from datetime import timedelta
from decimal import Decimal
from typing import Literal, TypeAlias

from . import _json, _native
from .errors import GameWarning, _places

Path: TypeAlias = str | os.PathLike[str]
Ruleset: TypeAlias = Literal["dungeon", "farm"]
Value: TypeAlias = str | int | float | bool | Decimal | timedelta


def written(value: Value) -> str:
    """A value as a designer would write it in YAML."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float | Decimal):
        return format(Decimal(str(value)), "f")
    return _json.span(value)


def paths(some: Path | Iterable[Path]) -> tuple[str, ...]:
    return (os.fspath(some),) if isinstance(some, str | os.PathLike) else tuple(os.fspath(it) for it in some)


class GameData:
    """A mod: game data that has been loaded, changed and checked. It never changes, and games can share it.

    `path` is a folder of YAML or a compiled JSON file, and by default the built-in data is used. `patches` are YAML
    files of changes, which are applied in order. Then `set` changes single values, as in
    `{"rooms.crystal-mine.cost.crystals": 60}` or `{"rooms.*.cost": "*2"}`.

    Raises `DataError`, which has the file, line and column of each mistake.
    """

    def __init__(
        self, path: Path | None = None, *, patches: Path | Iterable[Path] = (), set: Mapping[str, Value] | None = None
    ) -> None:
        self._path = None if path is None else os.fspath(path)
        self._patches = paths(patches)
        self._sets = tuple(f"{key}={written(value)}" for key, value in (set or {}).items())
        self._native = _native.Data.load(self._path, self._patches, self._sets, None)
        for place in _places(json.loads(self._native.warnings())):
            warnings.warn(str(place), GameWarning, stacklevel=2)

    def fingerprint(self, ruleset: Ruleset) -> str:
        """A hash of what one game's data means. Hashes of games are promised for one fingerprint."""
        return self._native.fingerprint(ruleset)

    def values(self, ruleset: Ruleset, path: str) -> dict[str, str]:
        """The text of each value that a path matches, such as `rooms.*.cost`, by a path that `set` takes."""
        return dict(self._native.values(ruleset, path))

    def to_json(self) -> str:
        """The compiled data, as `blunderdark compile` writes it."""
        return self._native.to_json()

    def __deepcopy__(self, memo: dict[int, object]) -> "GameData":
        return self

    def __repr__(self) -> str:
        values = dict(it.split("=", 1) for it in self._sets)
        return f"GameData({self._path!r}, patches={list(self._patches)}, set={values})"
