import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_game_of_the_manual_passes_the_conformance_suite(tmp_path):
    for folder in ("tabletop", "assets", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, source in re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", page, re.DOTALL | re.MULTILINE):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".py"):
            (tmp_path / name).with_name("__init__.py").touch()
        (tmp_path / name).write_text(source, encoding="utf-8")
    registry = tmp_path / "tabletop" / "games" / "__init__.py"
    registry.write_text(registry.read_text(encoding="utf-8").replace("GAMES = (", 'GAMES = ("pig", '), encoding="utf-8")
    (tmp_path / "tests" / "pig").mkdir()

    command = [sys.executable, "-m", "pytest", "-n0", "tests/conformance", "tests/corpus/test_schemas.py", "-k", "pig"]
    ran = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"SNAPSHOTS": "update"}, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout
    assert int(re.search(r"(\d+) passed", ran.stdout)[1]) >= 25
