import copy
import pickle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import blunderdark as bd
from blunderdark.envs import DungeonEnv, FarmEnv

both = pytest.mark.parametrize("kind", [DungeonEnv, FarmEnv])


def take(env: Any, *names: str) -> float:
    """Takes actions by name, all of which must be accepted, and returns their reward."""
    results = [env.step(env.action_names.index(name)) for name in names]
    assert [name for name, result in zip(names, results, strict=True) if not result[4]["accepted"]] == []
    return float(sum(result[1] for result in results))


def features(env: Any) -> dict[str, float]:
    return dict(zip(env.feature_names, env.observation(), strict=True))


def assert_true_to_the_game(env: Any) -> None:
    """`command` skips the mask's shortcuts, and an environment that is unpickled has remembered nothing."""
    game, mask, fresh = env.game(), env.action_masks(), pickle.loads(pickle.dumps(env))
    commands = [fresh.command(action) for action in range(len(mask))]
    assert [name for name, on, it in zip(env.action_names, mask, commands, strict=True) if on != bool(it)] == []
    assert [command for command in commands if command and game.check(command)] == []
    assert features(env) == features(fresh)
    # Whatever the game lists under these verbs must have an action.
    allowed = {name for name, on in zip(env.action_names, mask, strict=True) if on}
    keys = {"use": "rule", "craft": "recipe", "build": "kind", "plant": "seed", "buy": "item", "install": "feature"}
    legal = [next(iter(command.items())) for command in game.legal(*(verb for verb in keys if verb in game.verbs))]
    assert {f"{verb} {fields[keys[verb]]}" for verb, fields in legal} <= allowed


@pytest.mark.parametrize("name", ["blunderdark/Dungeon-v0", "blunderdark/Farm-v0"])
def test_check_env_passes(name: str) -> None:
    check_env(gymnasium.make(name).unwrapped)


@both
def test_the_mask_is_true_in_random_play(kind: Any) -> None:
    env = kind()
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    for step in range(1000):
        observation, _, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        assert info["accepted"]
        if step % 100 == 0:
            assert observation in env.observation_space
            assert_true_to_the_game(env)
        if terminated or truncated:
            _, info = env.reset()


@pytest.mark.parametrize(
    ("kind", "game_kind", "log"), [(DungeonEnv, bd.Dungeon, "mad-scientist"), (FarmEnv, bd.Farm, "farm/warlord")]
)
def test_the_mask_is_true_late_in_a_game(kind: Any, game_kind: Any, log: str, root: Path) -> None:
    game, env = game_kind.replay((root / f"examples/logs/{log}.jsonl").read_text()), kind()
    env.action_space.seed(1)
    for position in (game.at(game.tick // 2), game):
        _, info = env.reset(seed=1, options={"game": position})
        assert_true_to_the_game(env)
        for _ in range(20):
            *_, info = env.step(env.action_space.sample(info["action_mask"]))
        assert_true_to_the_game(env)


@both
def test_names_are_unique(kind: Any) -> None:
    env = kind()
    assert len(set(env.action_names)) == env.action_space.n
    assert (len(set(env.feature_names)),) == env.observation_space.shape


def test_a_mine_can_be_built_staffed_and_upgraded() -> None:
    env = DungeonEnv(setup={"pace": "brisk", "resources": {"crystals": 500}})
    env.reset(seed=1)
    take(env, "build crystal-mine")
    assert features(env)["stock.crystals"] == 470
    take(env, "connect", "wait 6h", "assign kobold crystal-mine", "upgrade crystal-mine deeper-shafts", "wait 6h")
    seen = features(env)
    assert [seen[f"{it}.crystal-mine"] for it in ("rooms", "working", "staff")] == [1, 1, 1]
    assert (seen["idle.kobold"], seen["upgrades.deeper-shafts"]) == (1, 1)


def test_a_zombie_can_be_grown_and_sent_to_war() -> None:
    env = FarmEnv()
    env.reset(seed=1)
    at_first = len(env.game().report()["milestones"])
    reward = take(env, "build zombie-plot", "plant shambler-seed", "water")
    while not features(env)["ripe"]:
        reward += take(env, "wait 1h")
    reward += take(env, "harvest")
    assert features(env)["zombies.shambler"] >= 1
    reward += take(env, "siege millbrook")
    assert features(env)["battle"] == 1
    while features(env)["battle"]:
        reward += take(env, "fight")
    assert reward == len(env.game().report()["milestones"]) - at_first


def test_a_masked_action_does_nothing() -> None:
    env = DungeonEnv()
    env.reset(seed=1)
    _, reward, _, _, info = env.step(env.action_names.index("surrender"))
    assert (reward, info["accepted"]) == (0, False)
    assert env.game() == bd.Dungeon(1)


def test_a_dungeon_that_only_waits_is_lost() -> None:
    env = DungeonEnv()
    env.reset(seed=1)
    terminated = truncated = False
    while not (terminated or truncated):
        _, reward, terminated, truncated, info = env.step(env.action_names.index("wait 1d"))
    assert terminated and info["ending"] == env.game().report()["defeat"]
    assert reward <= -99


def test_a_victory_is_worth_100_and_ends_the_episode(tmp_path: Path) -> None:
    patch = tmp_path / "patch.yaml"
    patch.write_text("milestones:\n  deep: {victory: true, when: {floors: {atLeast: 2}}}\n")
    env = DungeonEnv(data=bd.GameData(patches=patch), setup={"pace": "brisk"})
    env.reset(seed=1)
    take(env, "dig", "wait 1d")  # The dig takes two days.
    _, reward, terminated, _, info = env.step(env.action_names.index("wait 1d"))
    others = len(env.game().report()["milestones"]) - 1
    assert (reward, terminated, info["ending"]) == (100 + others, True, "deep")


def test_an_episode_is_truncated_by_days_or_steps() -> None:
    for env, action in [(DungeonEnv(days=2), "wait 1d"), (DungeonEnv(max_steps=2), "surrender")]:
        env.reset(seed=1)
        assert [env.step(env.action_names.index(action))[3] for _ in range(2)] == [False, True]


def test_a_copy_has_the_real_future_and_a_fork_has_another() -> None:
    env = FarmEnv()
    env.reset(seed=1)
    others = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env.fork(1), env.fork(1), env.fork(2)]
    assert all(features(other) == features(env) for other in others)
    sleep = env.action_names.index("sleep")
    real, copied, unpickled, one, again, two = (
        [it.step(sleep)[0].tolist() for _ in range(10)] for it in [env, *others]
    )
    assert real == copied == unpickled
    assert real != one == again != two


def test_a_mod_sets_the_mask(dear_mines: bd.GameData) -> None:
    env = DungeonEnv(data=dear_mines, setup={"resources": {"crystals": 59}})
    env.reset(seed=1)
    assert env.action_names == DungeonEnv().action_names
    assert [env.action_masks()[env.action_names.index(f"build {it}")] for it in ("crystal-mine", "mushroom-grove")] == [
        False,
        True,
    ]
    with pytest.raises(bd.RequestError, match="other game data"):
        env.reset(options={"game": bd.Dungeon()})


def test_a_vector_of_environments_has_a_row_of_mask_for_each() -> None:
    envs = gymnasium.make_vec("blunderdark/Dungeon-v0", 2, vectorization_mode="sync")
    envs.reset(seed=1)
    *_, info = envs.step(np.array([0, 1]))
    assert info["action_mask"].shape == (2, len(DungeonEnv().action_names))


def test_bad_input_is_an_error() -> None:
    env = DungeonEnv()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    for action in (-1, len(env.action_names)):
        with pytest.raises(bd.RequestError, match="no action"):
            env.step(action)
    with pytest.raises(bd.RequestError, match="Dungeon"):
        env.reset(options={"game": bd.Farm()})
