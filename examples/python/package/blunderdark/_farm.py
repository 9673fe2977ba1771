"""The farm."""

from ._game import Game
from .types.farm import (
    Account,
    BattleInfo,
    BuildingInfo,
    Command,
    FightAccount,
    Forecast,
    Notice,
    Offer,
    Outlook,
    RaidInfo,
    Report,
    RuleInfo,
    Setup,
    ToldRefusal,
    Waypoint,
    ZombieInfo,
)


class Farm(Game[Command, Setup, Notice, ToldRefusal, Forecast, Report, RuleInfo]):
    """A game of the zombie farm. Five ticks are a game minute."""

    ruleset = "farm"

    def catalogue(self) -> list[Offer]:
        """All that can be built, bought, made, learnt or reached, now or later, at today's prices."""
        return list(self._ask("catalogue", "Offer"))

    def zombie(self, name: str) -> ZombieInfo:
        """One zombie. Raises `UnknownError` if there is none with this name."""
        zombie: ZombieInfo = self._find("zombie", name, "ZombieInfo")
        return zombie

    def building(self, name: str) -> BuildingInfo:
        """One building. Raises `UnknownError` if there is none with this name."""
        building: BuildingInfo = self._find("building", name, "BuildingInfo")
        return building

    def placements(self, kind: str, turns: int = 0) -> list[list[int]]:
        """Every `at` where a kind of building fits, after `turns` quarter turns."""
        return list(self.ask({"farm": {"placements": {"kind": kind, "turns": turns}}}))

    def route(self, zombie: str | None = None) -> list[Waypoint]:
        """Each tile of a zombie's walk, or of the necromancer's, with its tick."""
        return list(self._ask({"farm": {"route": zombie}}, "Waypoint"))

    def battle(self) -> BattleInfo | None:
        """The battle that is under way."""
        battle: BattleInfo | None = self._ask({"farm": "battle"}, "BattleInfo")
        return battle

    def raid(self) -> RaidInfo | None:
        """The raid on the farm that the command `watch` has left under way."""
        raid: RaidInfo | None = self._ask({"farm": "raidUnderWay"}, "RaidInfo")
        return raid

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
