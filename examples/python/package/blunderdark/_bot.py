"""Automatic players."""

import json
from datetime import timedelta
from typing import Any, Generic, Self, TypeVar

from . import _json, _native
from ._game import Game

Command = TypeVar("Command")


class Bot(Generic[Command]):
    """One of a game's `bots`, which is asked for a command at a time. `Game.advance` lets one play by itself.

    It sees only what the player knows, and looks at the game every `check_in`. `seed` is for its own random choices.
    It can be copied, but not pickled.
    """

    def __init__(
        self,
        game: Game[Command, Any, Any, Any, Any, Any, Any],
        name: str,
        *,
        seed: int = 0,
        check_in: str | int | timedelta = "6h",
    ) -> None:
        self.name = name
        self._native = _native.Bot(game._session, game.ruleset, name, _json.seed(seed), _json.span(check_in))

    def choose(self, game: Game[Command, Any, Any, Any, Any, Any, Any]) -> Command:
        """The bot's next command, which the game would accept. When it has no more, that is a wait."""
        command: Command = json.loads(self._native.choose(game._session))
        return command

    def __copy__(self) -> Self:
        bot = type(self).__new__(type(self))
        vars(bot).update(vars(self), _native=self._native.fork())
        return bot

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.__copy__()

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"
