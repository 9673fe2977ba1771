"""What the two games have in common."""

import base64
import json
import warnings
from collections.abc import Iterable
from datetime import timedelta
from decimal import Decimal
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from . import _json, _native
from ._data import GameData, Ruleset
from .errors import GameWarning, Refused, UnknownError
from .types.common import Breakdown, Note, Term

Command = TypeVar("Command")
Setup = TypeVar("Setup")
Event = TypeVar("Event")
Refusal = TypeVar("Refusal")
Forecast = TypeVar("Forecast")
Report = TypeVar("Report")
Rule = TypeVar("Rule")


class Date(NamedTuple):
    """A time on the game's clock. Days count from 1."""

    day: int
    hour: int
    minute: int

    def __str__(self) -> str:
        return f"day {self.day} {self.hour:02}:{self.minute:02}"


def _words(some: str | Iterable[str] | None) -> list[str] | None:
    return None if some is None else [some] if isinstance(some, str) else list(some)


class Game(Generic[Command, Setup, Event, Refusal, Forecast, Report, Rule]):
    """A game in play, with its log. Make a `Dungeon` or a `Farm`.

    Commands and answers are dictionaries with the keys of the JSON in logs and scenarios. Each amount in an answer is
    an exact `Decimal`, and so is each percentage, as a share: `Decimal("0.2")` for 20%.
    """

    ruleset: ClassVar[Ruleset]

    def __init__(self, seed: int = 0, *, setup: Setup | None = None, data: GameData | None = None) -> None:
        """Starts a new game. The seed decides every roll, and `setup` is placed on top, as in a scenario."""
        self._open(data, seed=str(_json.seed(seed)), setup=setup)

    def _open(self, data: GameData | None, **opening: object) -> None:
        packed = None if data is None else data._native.packed(self.ruleset)
        self._session = _native.Session(_json.dumps({"ruleset": self.ruleset, "data": packed} | opening))
        self._data = data

    def _warn_of_losses(self) -> Self:
        for note in self.notes:
            if note["loss"]:
                warnings.warn(note["text"], GameWarning, stacklevel=3)
        return self

    @classmethod
    def load(cls, save: bytes | str, *, log: str | None = None, data: GameData | None = None) -> Self:
        """Resumes a save, in either form. A `log` that leads to the save becomes the game's history.

        The data may have been edited since. If something is lost by that, it gives a `GameWarning`.
        """
        game = cls.__new__(cls)
        encoded = base64.b64encode(save.encode() if isinstance(save, str) else save)
        game._open(data, saveBytes=encoded.decode(), log=log)
        return game._warn_of_losses()

    @classmethod
    def replay(cls, log: str, *, data: GameData | None = None, allow_unverified: bool = False) -> Self:
        """The game at the end of a log, given as text. Raises `LogError` unless its checkpoints hold."""
        game = cls.__new__(cls)
        game._open(data, log=log, allowUnverified=allow_unverified)
        return game._warn_of_losses()

    def ask(self, request: object) -> Any:
        """Answers any request of `docs/requests.md` with plain JSON values, in which amounts are text."""
        return json.loads(self._session.ask(_json.dumps(request)))

    def _ask(self, request: object, type_name: str) -> Any:
        return _json.decoder(self.ruleset).decode(self.ask(request), type_name)

    def _find(self, what: str, name: str, type_name: str) -> Any:
        if (found := self._ask({self.ruleset: {what: name}}, type_name)) is None:
            raise UnknownError(f"there is no {what} called `{name}`", "unknown")
        return found

    # Playing.

    def step(self, *commands: Command, only: str | Iterable[str] | None = None) -> list[Event]:
        """Runs commands in order, and returns the last 10,000 events, of the kinds in `only` if that is given.

        A command that is refused changes nothing and gives the event `refused`, and those after it still run.
        """
        events: list[Event] = self._ask({"step": {"commands": commands, "only": _words(only)}}, "Stepped")["events"]
        return events

    def do(self, command: Command) -> list[Event]:
        """Runs one command, or raises `Refused`. A refused command is not logged."""
        if (refusal := self._ask({"check": command}, "ToldRefusal")) is not None:
            raise Refused(refusal)
        return self.step(command)

    def advance(
        self,
        time: str | int | timedelta,
        *,
        bot: str | None = None,
        bot_seed: int | None = None,
        stop_at: str | Iterable[str] = (),
        only: str | Iterable[str] | None = None,
    ) -> list[Event]:
        """Lets game time pass, such as "3d" or a number of ticks, and returns events as `step` does.

        It stops early after an event of a kind in `stop_at`. One of `bots` can play meanwhile. Its own random choices
        come from `bot_seed`, or else from the game's seed.
        """
        request = {
            "ticks": _native.ticks(self.ruleset, _json.span(time)),
            "bot": bot,
            "botSeed": None if bot_seed is None else str(_json.seed(bot_seed)),
            "stopAt": _words(stop_at),
            "only": _words(only),
        }
        events: list[Event] = self._ask({"advance": request}, "Stepped")["events"]
        return events

    def undo(self, count: int = 1) -> list[Command]:
        """Goes back to just before the last `count` commands, and returns them. Waits and refusals don't count."""
        commands: list[Command] = self.ask({"undo": count})["commands"]
        return commands

    # Queries.

    @property
    def tick(self) -> int:
        """The ticks since the start of the game."""
        return int(self.ask("tick"))

    @property
    def date(self) -> Date:
        return Date(*self._session.date(self.ruleset))

    @property
    def currencies(self) -> dict[str, Decimal]:
        """The stock of each currency. The report has the other resources."""
        return {name: Decimal(stock) for name, stock in json.loads(self._session.currencies(self.ruleset)).items()}

    @property
    def hash(self) -> str:
        """A checksum of all that a save holds, which is the same in every language and on every platform."""
        return str(self.ask("hash"))

    @property
    def data(self) -> GameData | None:
        """The game's data, or `None` for the built-in."""
        return self._data

    @property
    def bots(self) -> list[str]:
        """The ids of the bots in the game's data."""
        return list(self.ask("bots"))

    @property
    def verbs(self) -> list[str]:
        """The keys of the commands that `legal` can list."""
        return list(self.ask("verbs"))

    @property
    def notes(self) -> list[Note]:
        """How the game differs from the save or the log that it was opened from."""
        return list(self.ask("notes"))

    def report(self) -> Report:
        """All that the player knows."""
        report: Report = self._ask("report", "Report")
        return report

    def check(self, command: Command) -> Refusal | None:
        """Why a command would be refused now, or `None` if it would be accepted."""
        refusal: Refusal | None = self._ask({"check": command}, "ToldRefusal")
        return refusal

    def preview(self, command: Command) -> Forecast:
        """What a command would cost and do, as `preview`, and why it would be refused, as `refusal`."""
        forecast: Forecast = self._ask({"preview": command}, "Forecast")
        return forecast

    def legal(self, *verbs: str, of: str | None = None) -> list[Command]:
        """The commands that would be accepted now, except waits. Of those that need a tile, one example is listed.

        With `verbs` or `of`, it lists only the commands with those keys, or that act on the thing with that name.
        """
        return list(self.ask({"legalOf": {"verbs": verbs or None, "of": of}}))

    def options(self, of: str | None = None) -> list[Command]:
        """The menu of a thing or of the whole game: its legal commands, and those that only a price or a lock stops."""
        return list(self.ask({"options": of}))

    def rules(self, of: str | None = None) -> list[Rule]:
        """The rules that a thing holds now, or those of the whole game."""
        return list(self._ask({"rules": of}, "RuleInfo"))

    def topics(self) -> list[str]:
        """What `explain` can be asked now."""
        return list(self.ask("topics"))

    def explain(self, topic: str) -> Breakdown:
        """Why a number is what it is."""
        breakdown: Breakdown = self._ask({"explain": topic}, "Breakdown")
        return breakdown

    def glossary(self) -> list[Term]:
        """Every piece of content, with its name, description, tags and `meta`."""
        return list(self._ask("glossary", "Term"))

    def english(self) -> str:
        """The Fluent file from which each `message` in an answer can be translated."""
        return str(self.ask("english"))

    # Saves and copies.

    def save(self) -> bytes:
        """The game as a binary save, which every language and the command line can load."""
        return self._session.save(self.ruleset)

    def save_json(self) -> str:
        """The game as a save that can be read."""
        return str(self.ask("save"))

    def log(self) -> str:
        """The game's history, which `replay` and `blunderdark replay` play."""
        return str(self.ask("log"))

    def fork(self, *, fresh_luck: int | None = None) -> Self:
        """An independent copy. It has the same future, unless `fresh_luck` is a seed for other rolls from here on."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self), _session=self._session.fork())
        if fresh_luck is not None:
            game.ask({"freshLuck": str(_json.seed(fresh_luck))})
        return game

    def at(self, time: str | int | timedelta) -> Self:
        """A copy of the game as it was this long after its start, after any commands of that moment."""
        game = self.fork()
        game.ask({"seek": _native.ticks(self.ruleset, _json.span(time))})
        game.ask("rewind")
        return game

    def with_data(self, data: GameData | None) -> Self:
        """A copy of the game that goes on under other data. If something is lost by that, it gives a `GameWarning`."""
        game = self.fork()
        game.ask({"data": None if data is None else data._native.packed(self.ruleset)})
        game._data = data
        return game._warn_of_losses()

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.fork()

    def __getstate__(self) -> tuple[bytes, str, GameData | None]:
        return self.save(), self.log(), self._data

    def __setstate__(self, state: tuple[bytes, str, GameData | None]) -> None:
        save, log, data = state
        vars(self).update(vars(self.load(save, log=log, data=data)))

    def __eq__(self, other: object) -> bool:
        """Two games are equal if their data means the same and their saves hold the same."""
        if not isinstance(other, Game):
            return NotImplemented
        return self._identity() == other._identity()

    def _identity(self) -> tuple[str, str, str]:
        return self.ruleset, self._session.fingerprint(self.ruleset), self.hash

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {self.date}, hash {self.hash}>"

    def __str__(self) -> str:
        """A summary of the report, to read."""
        return self._session.summary(self.ruleset)
