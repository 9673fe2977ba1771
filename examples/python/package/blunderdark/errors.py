"""The exceptions and warnings of this package."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

__all__ = [
    "DataError",
    "Error",
    "GameWarning",
    "LogError",
    "Place",
    "Refused",
    "RequestError",
    "SaveError",
    "UnknownError",
]


@dataclass(frozen=True)
class Place:
    """A problem in a file. `line` and `column` count from 1, and are 0 where the whole file is meant."""

    file: str
    line: int
    column: int
    message: str
    help: str | None = None

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return f"{position}: {self.message}" + (f" ({self.help})" if self.help else "")


class Error(Exception):
    """The base of this package's exceptions. The call that raised one has left its game as it was."""

    def __init__(self, message: str, code: str = "bad-request", places: Sequence[Place] = ()) -> None:
        super().__init__(message)
        self.code = code
        """A stable name for the kind of failure, such as `bad-data`."""
        self.places = tuple(places)
        """Each mistake that is at a known place in a file."""


class RequestError(Error, ValueError):
    """A command or an argument is malformed, or makes no sense now."""


class UnknownError(Error, LookupError):
    """Nothing has the name that was asked for."""


class DataError(Error, ValueError):
    """Game data is wrong or can't be read. `places` has the file, line and column of each mistake."""


class SaveError(Error, ValueError):
    """A save can't be loaded."""


class LogError(Error, ValueError):
    """A log can't be read, or does not give the game that it recorded."""


class Refused(Error):
    """The game has refused a command. `code` says why, as in `cannot-afford`, and `refusal` has the values."""

    def __init__(self, refusal: Mapping[str, Any]) -> None:
        super().__init__(refusal["text"], refusal["code"])
        self.refusal = refusal

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.refusal,)


class GameWarning(UserWarning):
    """Something is valid but may not be meant, or was lost when a game was opened."""


_CLASSES: dict[str, type[Error]] = {
    "bad-request": RequestError,
    "unknown": UnknownError,
    "bad-data": DataError,
    "bad-save": SaveError,
    "bad-log": LogError,
    "unverified-log": LogError,
}


def _places(places: Sequence[Mapping[str, Any]]) -> list[Place]:
    return [Place(it["file"], it["line"], it["column"], it["message"], it["help"]) for it in places]


def _from_json(text: str) -> Error:
    """The exception for a failure of the native module, which calls this."""
    failure = json.loads(text)
    return _CLASSES.get(failure["code"], Error)(failure["message"], failure["code"], _places(failure["places"]))
