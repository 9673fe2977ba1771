"""Two deterministic games, a dungeon and a zombie farm.

`Dungeon` and `Farm` are the games, `GameData` is a mod of them, and `Bot` is an automatic player. `blunderdark.lab`
plays many games and gives pandas frames. Importing this package registers the Gymnasium environments
`blunderdark/Dungeon-v0` and `blunderdark/Farm-v0`, which are in `blunderdark.envs`.
"""

import gymnasium

from . import _native
from ._bot import Bot
from ._data import GameData
from ._dungeon import Dungeon
from ._farm import Farm
from ._game import Date, Game
from .errors import DataError, Error, GameWarning, LogError, Place, Refused, RequestError, SaveError, UnknownError

__all__ = [
    "Bot",
    "DataError",
    "Date",
    "Dungeon",
    "Error",
    "Farm",
    "Game",
    "GameData",
    "GameWarning",
    "LogError",
    "Place",
    "Refused",
    "RequestError",
    "SaveError",
    "UnknownError",
]
__version__ = _native.VERSION

gymnasium.register("blunderdark/Dungeon-v0", entry_point="blunderdark.envs:DungeonEnv")
gymnasium.register("blunderdark/Farm-v0", entry_point="blunderdark.envs:FarmEnv")
