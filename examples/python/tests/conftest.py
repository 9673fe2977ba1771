from pathlib import Path

import pytest

from blunderdark import GameData


@pytest.fixture(scope="session")
def root() -> Path:
    """The checkout."""
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def dear_mines(root: Path) -> GameData:
    """A mine costs 60 Crystals by the patch, and a library 12.5."""
    library = {"rooms.shadow-library.cost.crystals": 12.5}
    return GameData(patches=root / "examples/patches/dear-mines.yaml", set=library)
