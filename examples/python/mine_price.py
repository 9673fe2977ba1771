"""Answers a balance question with a plot: how much does the price of a Crystal Mine matter to the first month?

One bot plays the same seeds at each of five prices. The built-in price is 30 Crystals.
"""

import argparse
from pathlib import Path

from matplotlib.figure import Figure

from blunderdark.lab import Balance, balance

PRICE = "rooms.crystal-mine.cost.crystals"
PRICES = (15, 20, 30, 45, 60)
BOT, DAYS = "dragons-hoard", 30


def plot(results: Balance) -> Figure:
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    figure.suptitle(f"The price of a Crystal Mine, as the bot {BOT} finds it")
    growth, total = figure.subplots(1, 2)
    for price, games in results.series.groupby(PRICE):
        growth.plot(games.groupby("day")["income.crystals"].mean(), label=str(price))
    growth.set(xlabel="Day", ylabel="Crystals earned so far, mean")
    growth.legend(title="Price")

    rooms = results.summary.query("measure == 'rooms.count'")
    errors = [rooms["mean"] - rooms["mean_low"], rooms["mean_high"] - rooms["mean"]]
    total.errorbar(rooms[PRICE], rooms["mean"], errors, marker="o", capsize=4)
    total.set(xlabel="Price in Crystals", xticks=PRICES, ylabel=f"Rooms on day {DAYS}, mean and 95% interval")
    total.set_ylim(bottom=0)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description="Plots what the price of a Crystal Mine does to the first month.")
    parser.add_argument("--seeds", type=int, default=20, help="how many games to play at each price")
    parser.add_argument("--out", type=Path, default=Path("mine-price.png"), help="the picture to write")
    arguments = parser.parse_args()

    results = balance(
        "dungeon", bots=BOT, seeds=arguments.seeds, days=DAYS, sweep={PRICE: PRICES}, series="income.crystals"
    )
    means = results.games.groupby(PRICE)[["income.crystals", "rooms.count", "population"]].mean()
    print(means.round(1).to_string())
    change = means["income.crystals"][60] / means["income.crystals"][30] - 1
    print(f"Doubling the price to 60 changes the Crystals earned in {DAYS} days by {change:+.0%}.")
    plot(results).savefig(arguments.out, dpi=100)


if __name__ == "__main__":
    main()
