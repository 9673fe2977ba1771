import copy
import decimal
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import blunderdark as bd
from blunderdark.types.dungeon import Command

MINE: Command = {"build": {"kind": "crystal-mine", "at": (11, 8), "as": "mine"}}


def test_a_mine_costs_30_and_the_next_a_tenth_more() -> None:
    game = bd.Dungeon(7)
    before = game.currencies["crystals"]
    assert "job-began" in [event["event"] for event in game.do(MINE)]
    assert before - game.currencies["crystals"] == 30
    assert {it["id"]: it["cost"] for it in game.catalogue()["rooms"]}["crystal-mine"] == {"crystals": Decimal(33)}


def test_amounts_are_exact_decimals_in_any_context() -> None:
    game = bd.Dungeon(setup={"resources": {"gold": Decimal("998.115001"), "flux": Decimal("1E+2")}, "pace": "brisk"})
    game.do(MINE)
    game.advance("1h")  # A quarter of the four hours that it takes.
    with decimal.localcontext(prec=1):
        report = game.report()
    assert (report["resources"]["gold"], report["resources"]["flux"]) == (Decimal("998.115001"), Decimal(100))
    job = report["rooms"][-1]["job"]
    assert job is not None and job["progress"] == Decimal("0.25")


def test_text_that_looks_like_a_number_stays_text() -> None:
    game = bd.Farm(setup={"zombies": [{"kind": "shambler", "as": "ann"}]})
    (renamed,) = game.step({"rename": {"zombie": "ann", "to": "7.5"}}, only="renamed")
    assert renamed["event"] == "renamed" and renamed["to"] == "7.5"
    assert game.zombie("ann")["nickname"] == "7.5"
    assert isinstance(game.zombie("ann")["health"], Decimal)


def texts(value: Any, key: str = "") -> list[tuple[str, str]]:
    """Each text in an answer, with its key."""
    if isinstance(value, dict):
        return [found for key, item in value.items() for found in texts(item, key)]
    if isinstance(value, list):
        return [found for item in value for found in texts(item, key)]
    return [(key, value)] if isinstance(value, str) else []


@pytest.mark.parametrize(("kind", "days"), [(bd.Dungeon, "25d"), (bd.Farm, "4d")])
def test_no_amount_of_a_played_game_is_left_as_text(kind: Any, days: str) -> None:
    game = kind(1)
    answers = [game.advance(days, bot=game.bots[0]), game.report(), game.catalogue()]
    answers += [game.fights(), game.step_with_account({"wait": "1d"})]
    answers += map(game.preview, game.legal()[:30])
    spans = {"left", "takes", "wetFor", "readyIn"}  # A length of time may be a count of ticks.
    numbers = {key for key, text in texts(answers) if text.rstrip("%").replace(".", "").lstrip("-").isdigit()}
    assert numbers - spans == set()


def test_an_account_explains_the_change_in_a_stock() -> None:
    game = bd.Dungeon(2, setup={"pace": "brisk"})
    before = game.currencies["food"]
    books = game.step_with_account({"wait": "1d"})["resources"]["food"]
    assert (books["opening"], books["closing"]) == (before, game.currencies["food"])
    outlook = game.outlook("food")
    assert outlook["net"] == outlook["income"] - outlook["spending"] < 0
    assert game.fights() == []


def test_step_reports_a_refusal_and_do_raises_it() -> None:
    game = bd.Dungeon(setup={"resources": {"crystals": 25}})
    start = game.hash
    assert [event["event"] for event in game.step(MINE)] == ["refused"]
    with pytest.raises(bd.Refused) as caught:
        game.do(MINE)
    refused = pickle.loads(pickle.dumps(caught.value))
    assert (refused.code, refused.refusal["needs"], refused.refusal["has"]) == ("cannot-afford", 30, 25)
    assert game.hash == start


def test_time_is_text_ticks_or_a_timedelta() -> None:
    game = bd.Farm()
    game.advance("1h")
    game.advance(timedelta(minutes=30))
    game.advance(7)
    game.step({"wait": timedelta(minutes=1)})
    assert game.tick == 91 * 5 + 7
    with pytest.raises(bd.RequestError, match="whole number of minutes"):
        game.advance(timedelta(seconds=90))


def test_numpy_values_can_be_given() -> None:
    game = bd.Dungeon()
    at: Any = np.array([11, 8])
    game.do({"build": {"kind": "crystal-mine", "at": at, "as": "mine"}})
    assert game.room("mine")["at"] == [11, 8]


@pytest.mark.parametrize("kind", [bd.Dungeon, bd.Farm])
def test_every_kind_of_copy_has_the_same_future_and_log(kind: Any) -> None:
    game = kind(3)
    game.advance("1d", bot=game.bots[0])
    copies = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)), kind.replay(game.log())]
    loaded = [kind.load(game.save()), kind.load(game.save_json())]
    game.advance("2d")
    for other in copies + loaded:
        assert other != game
        other.advance("2d")
        assert other == game
    assert [kind.replay(it.log()).at("12h") for it in copies] == [game.at("12h")] * 4


def test_fresh_luck_keeps_the_present_and_changes_the_future() -> None:
    game = bd.Farm(3)
    forks = [game.fork(fresh_luck=seed) for seed in (1, 1, 2)]
    assert all(fork.currencies == game.currencies for fork in forks)
    futures = [it.advance("12d", only="weather-changed") for it in (game, *forks)]
    assert futures[1] == futures[2]
    assert futures[0] != futures[1] != futures[3]


def test_undo_and_at_go_back() -> None:
    game = bd.Dungeon(2)
    game.advance("2h")
    before = game.fork()
    game.do(MINE)
    game.advance("1h")
    assert game.at("1h").tick == 60
    assert [list(it) for it in game.undo()].count(["build"]) == 1
    assert game == before


def test_a_bot_gives_the_commands_that_it_plays_in_advance() -> None:
    by_hand, by_itself = bd.Dungeon(5), bd.Dungeon(5)
    bot = bd.Bot(by_hand, "terror-lord", seed=5)
    assert copy.copy(bot).choose(by_hand) == copy.deepcopy(bot).choose(by_hand)
    while by_hand.tick < 2 * 1440:
        by_hand.do(bot.choose(by_hand))
    by_itself.advance(by_hand.tick, bot="terror-lord")
    assert by_hand == by_itself
    assert len(by_hand.report()["rooms"]) > 1


def test_threads_can_share_a_game() -> None:
    game = bd.Dungeon()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: game.advance("1h"), range(24)))
    assert game.tick == 1440


def test_legal_commands_can_be_filtered() -> None:
    assert bd.Dungeon().legal("dismiss", of="kobold-1") == [{"dismiss": "kobold-1"}]


def test_a_mod_has_its_patch_and_its_values_and_survives_pickling(dear_mines: bd.GameData) -> None:
    game = pickle.loads(pickle.dumps(bd.Dungeon(data=dear_mines)))
    costs = {it["id"]: it["cost"] for it in game.catalogue()["rooms"]}
    assert (costs["crystal-mine"]["crystals"], costs["shadow-library"]["crystals"]) == (60, Decimal("12.5"))
    assert game.data.fingerprint("dungeon") == dear_mines.fingerprint("dungeon")
    assert list(dear_mines.values("dungeon", "rooms.crystal-mine.cost").values()) == ["60"]
    assert bd.Dungeon().with_data(dear_mines).catalogue() == game.catalogue()


def test_a_folder_is_game_data(root: Path, tmp_path: Path) -> None:
    for file in (root / "gamedata/dungeon").rglob("*.yaml"):
        copied = tmp_path / file.relative_to(root / "gamedata")
        copied.parent.mkdir(parents=True, exist_ok=True)
        copied.write_bytes(file.read_bytes())
    data = bd.GameData(tmp_path)
    assert bd.Dungeon(4, data=data) == bd.Dungeon(4)
    with pytest.raises(bd.DataError):
        bd.Farm(data=data)


def test_a_mistake_in_data_has_its_file_line_and_column(tmp_path: Path) -> None:
    patch = tmp_path / "patch.yaml"
    patch.write_text("rooms:\n  crystal-mine:\n    cost: {crystals: lots}\n")
    with pytest.raises(bd.DataError) as caught:
        bd.GameData(patches=[patch])
    (place,) = pickle.loads(pickle.dumps(caught.value)).places
    assert (Path(place.file), place.line, place.column) == (patch, 3, 22)


def test_bad_input_raises_the_matching_error() -> None:
    game, nonsense = bd.Dungeon(), json.loads('{"biuld": {}}')
    with pytest.raises(bd.RequestError, match="biuld"):
        game.step(nonsense)
    with pytest.raises(bd.RequestError, match="seed"):
        bd.Dungeon(-1)
    with pytest.raises(bd.UnknownError):
        game.room("nowhere")
    with pytest.raises(bd.UnknownError, match="terror-lord"):
        bd.Bot(game, "nobody")
    with pytest.raises(bd.SaveError):
        bd.Farm.load(game.save())
    with pytest.raises(bd.LogError):
        bd.Dungeon.replay(game.log().replace(game.hash, "0" * 16))
    with pytest.raises(bd.DataError, match=r"missing\.yaml"):
        bd.GameData(patches="missing.yaml")


def test_a_lost_history_is_a_warning() -> None:
    with pytest.warns(bd.GameWarning, match="new log"):
        bd.Dungeon.load(bd.Dungeon(1).save(), log=bd.Dungeon(2).log())
