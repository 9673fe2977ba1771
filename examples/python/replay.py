"""Plays a log's commands in a new game, and prints the final hash.

python replay.py LOG
"""

import argparse
import json
from pathlib import Path
from typing import Any

from blunderdark import Dungeon, Farm

GAMES: dict[str, Any] = {"dungeon": Dungeon, "farm": Farm}


def final_hash(log: Path) -> str:
    header, *lines = (json.loads(line) for line in log.read_text(encoding="utf-8-sig").splitlines() if line.strip())
    if "seed" not in header:
        raise SystemExit(f"{log} begins with a save, and not with a new game")
    game = GAMES[header["ruleset"]](int(header["seed"]), setup=header.get("setup"))
    for line in lines:
        is_checkpoint = isinstance(line, dict) and "checkpoint" in line
        if not is_checkpoint:
            game.step(line, only=())
    return str(game.hash)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays a log's commands in a new game, and prints the final hash.")
    parser.add_argument("log", type=Path)
    print(final_hash(parser.parse_args().log))
