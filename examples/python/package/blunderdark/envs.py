"""The Gymnasium environments `blunderdark/Dungeon-v0` and `blunderdark/Farm-v0`."""

import copy
import json
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _json, _native
from ._data import GameData, Ruleset
from ._dungeon import Dungeon
from ._farm import Farm
from .errors import RequestError
from .types import dungeon, farm

__all__ = ["DungeonEnv", "FarmEnv", "GameEnv"]

Observation = NDArray[np.float32]
GameType = TypeVar("GameType", Dungeon, Farm)
Command = TypeVar("Command")
Setup = TypeVar("Setup")

_LARGEST_FEATURE = 1e18
_MINUTES_A_DAY = 24 * 60


@cache
def _built_in_task(ruleset: Ruleset) -> _native.Task:
    return _native.Task(ruleset, _native.Data.load(None, [], [], ruleset))


def _task(ruleset: Ruleset, data: GameData | None) -> _native.Task:
    return _built_in_task(ruleset) if data is None else _native.Task(ruleset, data._native)


class GameEnv(gymnasium.Env[Observation, int | np.integer[Any]], Generic[GameType, Command, Setup]):
    """A game that is played by numbered actions. Make a `DungeonEnv` or a `FarmEnv`, or use `gymnasium.make`.

    `action_names` and `feature_names` say what each action and each number of an observation means. They depend on the
    game data alone. `info["action_mask"]` has a 1 for each action that would be accepted, and any other does nothing.

    A step's reward is 1 for each milestone and each attack held off, -1 for each attack that succeeds, 100 for a
    victory and -100 for a defeat. A victory or a defeat terminates the episode. It is truncated after `days` game days
    or `max_steps` steps, since only a few actions let time pass.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so.)
    action_space: gymnasium.spaces.Discrete[np.int64]
    ruleset: ClassVar[Ruleset]
    _game_type: type[GameType]

    def __init__(
        self,
        *,
        data: GameData | None = None,
        setup: Setup | None = None,
        days: int = 365,
        max_steps: int = 100_000,
        render_mode: str | None = None,
    ) -> None:
        if days < 1 or max_steps < 1:
            raise RequestError("`days` and `max_steps` are at least 1")
        if render_mode not in (None, "ansi"):
            raise RequestError(f"the only `render_mode` is `ansi`, and not `{render_mode}`")
        self.render_mode = render_mode
        self._data, self._setup, self._days, self._max_steps = data, _json.dumps(setup or {}), days, max_steps
        self._task = _task(self.ruleset, data)
        self._episode: _native.Episode | None = None
        self._steps = self._last_minute = 0
        self.action_names = tuple(self._task.action_names())
        """What each action does, such as `build crystal-mine`."""
        self.feature_names = tuple(self._task.feature_names())
        """What each number of an observation is, such as `stock.gold`."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        shape = (len(self.feature_names),)
        self.observation_space = gymnasium.spaces.Box(-_LARGEST_FEATURE, _LARGEST_FEATURE, shape, np.float32)

    def _playing(self) -> _native.Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call `reset` first")
        return self._episode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the game that has this seed, or else one whose seed is drawn from `np_random`.

        With `options={"game": game}` it starts from a copy of that game, with fresh luck from the seed.
        """
        super().reset(seed=seed)
        luck = int(self.np_random.integers(2**63)) if seed is None else _json.seed(seed)
        if unknown := set(options or {}) - {"game"}:
            raise RequestError(f"the only option is `game`, and not `{min(unknown)}`")
        if not options:
            episode = self._task.begin(luck, self._setup)
        elif isinstance(options["game"], self._game_type):
            episode = self._task.begin_from(options["game"]._session).fork(luck)
        else:
            raise RequestError(f"the option `game` must be a {self._game_type.__name__}")
        self._episode, self._steps, self._last_minute = episode, 0, episode.minutes() + self._days * _MINUTES_A_DAY
        return self.observation(), {"action_mask": np.frombuffer(episode.mask(), np.int8)}

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. `info` has `action_mask`, `accepted`, and at the end the victory or defeat as `ending`."""
        episode = self._playing()
        is_accepted, reward, ending = episode.step(self._number(action))
        self._steps += 1
        info = {"action_mask": np.frombuffer(episode.mask(), np.int8), "accepted": is_accepted}
        if ending is not None:
            info["ending"] = ending
        is_truncated = self._steps >= self._max_steps or episode.minutes() >= self._last_minute
        return np.frombuffer(episode.observation(), np.float32), reward, ending is not None, is_truncated, info

    def _number(self, action: int | np.integer[Any]) -> int:
        if not 0 <= (number := action.__index__()) < len(self.action_names):
            raise RequestError(f"there is no action {number}; there are {len(self.action_names)}")
        return number

    def observation(self) -> Observation:
        """The current observation."""
        return np.frombuffer(self._playing().observation(), np.float32)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action would be accepted now. Libraries that mask actions look for a method of this name."""
        return np.frombuffer(self._playing().mask(), np.bool_)

    def command(self, action: int | np.integer[Any]) -> Command | None:
        """The command that an action would give now, or `None` if it is masked."""
        command: Command | None = json.loads(self._playing().command(self._number(action)) or "null")
        return command

    def game(self) -> GameType:
        """A copy of the game, to query or to save. It has the real future, so a planner should use `fork`."""
        return self._game_type.load(self._playing().save(), data=self._data)

    def fork(self, fresh_luck: int) -> Self:
        """A copy for a planner to play ahead: the same position, with other rolls from here on that this seed decides.

        `copy.deepcopy` gives a copy with the real future. A fork shares this environment's spaces.
        """
        env = type(self).__new__(type(self))
        vars(env).update(vars(self), _episode=self._playing().fork(_json.seed(fresh_luck)))
        env._np_random = env._np_random_seed = None
        return env

    def render(self) -> Any:
        """A summary of the game as text, if `render_mode` is `ansi`."""
        return None if self.render_mode is None else str(self.game())

    def _plain_state(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key not in ("_task", "_episode")}

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        env, episode = type(self).__new__(type(self)), self._episode and self._episode.fork(None)
        names = {id(it): it for it in (self.action_names, self.feature_names)}
        vars(env).update(copy.deepcopy(self._plain_state(), memo | names), _task=self._task, _episode=episode)
        return env

    def __copy__(self) -> Self:
        return self.__deepcopy__({})

    def __getstate__(self) -> tuple[dict[str, Any], bytes | None]:
        return self._plain_state(), None if self._episode is None else self._episode.save()

    def __setstate__(self, state: tuple[dict[str, Any], bytes | None]) -> None:
        plain, save = state
        vars(self).update(plain)
        self._task = _task(self.ruleset, self._data)
        self._episode = None if save is None else self._task.load(save)


class DungeonEnv(GameEnv[Dungeon, dungeon.Command, dungeon.Setup]):
    """The environment `blunderdark/Dungeon-v0`."""

    ruleset = "dungeon"
    _game_type = Dungeon


class FarmEnv(GameEnv[Farm, farm.Command, farm.Setup]):
    """The environment `blunderdark/Farm-v0`."""

    ruleset = "farm"
    _game_type = Farm
