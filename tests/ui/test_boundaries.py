"""A screen talks only to its `Sitting`. import-linter checks the imports, and this checks the attributes."""

import ast
from pathlib import Path

import pytest

import tabletop

PACKAGE = Path(tabletop.__file__).parent
SCREENS = ("ui/**/*.py", "plain/*.py", "cli/*.py", "server/app.py", "server/screens/*.py")


def reaches_through(source):
    """The lines that name a table or a controller as an attribute."""
    attributes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute))
    return [node.lineno for node in attributes if node.attr in ("table", "controller")]


def test_the_check_sees_a_reach_and_not_a_message_or_an_import():
    source = "from tabletop.table.scene import Scene\nsay('app.table.log')\nself.sitting.table.asked\nsaved.controller"
    assert sorted(reaches_through(source)) == [3, 4]


@pytest.mark.parametrize("pattern", SCREENS)
def test_no_screen_reaches_through_its_sitting(pattern):
    paths = list(PACKAGE.glob(pattern))
    assert paths
    assert [f"{path}:{line}" for path in paths for line in reaches_through(path.read_text(encoding="utf-8"))] == []
