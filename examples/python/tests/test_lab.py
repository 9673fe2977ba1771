from pathlib import Path

import pytest

import blunderdark as bd
from blunderdark.lab import balance

PRICE, FOOD = "rooms.crystal-mine.cost.crystals", "rooms.mushroom-grove.cost.crystals"


def test_a_sweep_has_numeric_columns_and_the_games_that_the_api_plays() -> None:
    seen: list[tuple[int, int]] = []
    sweep: dict[str, list[float]] = {PRICE: [30, 45.5], FOOD: [20, 25]}
    results = balance("dungeon", bots="terror-lord", seeds=2, days=2, sweep=sweep, progress=lambda *it: seen.append(it))
    assert seen == [(finished, 8) for finished in range(9)]
    games = results.games.set_index([PRICE, FOOD, "seed"]).sort_index()
    assert list(games.index) == [(price, food, seed) for price in (30, 45.5) for food in (20, 25) for seed in (1, 2)]
    assert set(games.select_dtypes(exclude="number")) == {"player", "version", "hash", "victories"}
    assert games["victory-day"].isna().all()

    game = bd.Dungeon(2, data=bd.GameData(set={PRICE: 45.5, FOOD: 20}))
    game.advance("2d", bot="terror-lord")
    chosen = f"`{PRICE}` == 45.5 and `{FOOD}` == 20"
    assert list(results.games.query(chosen + " and seed == 2")["hash"]) == [game.hash]
    assert list(results.series.query(chosen + " and seed == 2 and day == 2")["stock.food"]) == [
        float(game.currencies["food"])
    ]
    (mean,) = results.summary.query(chosen + " and measure == 'stock.food'")["mean"]
    assert mean == pytest.approx(results.games.query(chosen)["stock.food"].mean(), rel=1e-3)


def test_a_comparison_has_a_shift_for_each_measure(root: Path, tmp_path: Path) -> None:
    patch = root / "examples/patches/dear-mines.yaml"
    results = balance("dungeon", bots="terror-lord", seeds=2, days=1, against=patch, out=tmp_path)
    shifts = results.comparison
    assert list(shifts["shift"]) == pytest.approx(list(shifts["after"] - shifts["before"]), abs=0.01)
    assert results.comparison["shift"].abs().max() > 0
    assert (tmp_path / "report.html").exists()


def test_the_farm_has_series() -> None:
    results = balance("farm", bots=bd.Farm().bots[0], seeds=1, days=1, series="level")
    assert list(results.series["day"]) == [0, 1]
    assert results.series["level"].iloc[0] == 1


def test_an_exception_in_progress_stops_the_run(tmp_path: Path) -> None:
    def interrupt(finished: int, total: int) -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        balance("dungeon", bots="terror-lord", seeds=1000, days=5, progress=interrupt, out=tmp_path)
    assert not (tmp_path / "report.html").exists()


def test_bad_options_are_errors() -> None:
    with pytest.raises(bd.RequestError, match="at least 1"):
        balance("dungeon", seeds=0)
    with pytest.raises(bd.RequestError, match="list of single values"):
        balance("dungeon", sweep={PRICE: "30,60"})
