import json
import re
import runpy
from pathlib import Path

import pytest

HERE = Path(__file__).parents[1]


def test_the_generated_types_are_up_to_date() -> None:
    modules = runpy.run_path(str(HERE / "write_types.py"))["modules"]()
    stale = [file for file, text in modules.items() if (HERE / "package/blunderdark/types" / file).read_text() != text]
    assert not stale, "run `scripts/python --types`"


@pytest.mark.parametrize("log", ["first-month.jsonl", "farm/first-season.jsonl"])
def test_stepping_a_logs_commands_gives_its_last_checkpoint(log: str, root: Path) -> None:
    path = root / "examples/logs" / log
    recorded = json.loads(path.read_text().splitlines()[-1])["checkpoint"]["hash"]
    assert runpy.run_path(str(HERE / "replay.py"))["final_hash"](path) == recorded


@pytest.mark.parametrize("page", ["docs/python.md", "examples/python/README.md"])
def test_the_snippets_of_a_page_run(page: str, root: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(r"^```python\n(.*?)^```", (root / page).read_text(), re.DOTALL | re.MULTILINE)
    assert snippets
    exec(compile("\n".join(snippets), page, "exec"), {})
