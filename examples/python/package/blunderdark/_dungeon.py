"""The dungeon."""

from ._game import Game
from .types.dungeon import (
    Account,
    Catalogue,
    Command,
    FightAccount,
    Forecast,
    InhabitantInfo,
    Notice,
    Offer,
    Outlook,
    Report,
    RoomInfo,
    RuleInfo,
    Setup,
    ToldRefusal,
)


class Dungeon(Game[Command, Setup, Notice, ToldRefusal, Forecast, Report, RuleInfo]):
    """A game of the dungeon. A tick is a game minute. `setup={"pace": "brisk"}` starts a quicker game."""

    ruleset = "dungeon"

    def catalogue(self) -> Catalogue:
        """All that can be built, recruited and researched, now or later, at today's prices."""
        catalogue: Catalogue = self._ask("catalogue", "Catalogue")
        return catalogue

    def room(self, name: str) -> RoomInfo:
        """One room or hallway. Raises `UnknownError` if there is none with this name."""
        room: RoomInfo = self._find("room", name, "RoomInfo")
        return room

    def inhabitant(self, name: str) -> InhabitantInfo:
        """One inhabitant. Raises `UnknownError` if there is none with this name."""
        inhabitant: InhabitantInfo = self._find("inhabitant", name, "InhabitantInfo")
        return inhabitant

    def placements(self, kind: str, floor: int = 1) -> list[list[int]]:
        """Every `at` where a kind of room fits on a floor."""
        return list(self.ask({"dungeon": {"placements": {"kind": kind, "floor": floor}}}))

    def upgrades(self, room: str) -> list[Offer]:
        """The upgrades that a room could take next."""
        return list(self._ask({"dungeon": {"upgrades": room}}, "Offer"))

    def features(self, room: str) -> list[Offer]:
        """The features that suit a room or a hallway, and are not yet in it."""
        return list(self._ask({"dungeon": {"features": room}}, "Offer"))

    def outlook(self, resource: str) -> Outlook:
        """A resource's hourly income, spending and net rate, and the ticks until its store is full or empty."""
        outlook: Outlook = self._ask({"outlook": resource}, "Outlook")
        return outlook

    def fights(self) -> list[FightAccount]:
        """The accounts of the latest ten fights since the game was opened, oldest first."""
        return list(self._ask("fights", "FightAccount"))

    def step_with_account(self, *commands: Command) -> Account:
        """Like `step`, but returns an account of what happened: the books, who came and went, and each fight."""
        account: Account = self._ask({"step": {"commands": commands, "only": [], "account": True}}, "Stepped")[
            "account"
        ]
        return account
