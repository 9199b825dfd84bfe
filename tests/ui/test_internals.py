"""The private names of Textual and Rich: each is still where `ui/internals.py` expects it, and nobody else uses one."""

import ast
import asyncio
import inspect
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from rich.color import ColorSystem
from textual import events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.screen import Screen
from textual.widget import Widget

import tabletop
from tabletop.ui import internals
from tests.ui.driving import in_app

LIBRARIES = ("textual", "rich")
NAMED_TUPLE_METHODS = {"_replace", "_asdict", "_fields", "_make"}
PACKAGE = Path(tabletop.__file__).parent


class Probe(internals.CrashReportingApp):
    reported = None

    def report_crash(self):
        self.reported = sys.exc_info()[0]
        self.panic()


@in_app
async def test_a_crash_is_reported_by_us():
    app = Probe()
    with pytest.raises(ZeroDivisionError):
        async with app.run_test() as pilot:
            app.call_later(lambda: 1 / 0)
            await pilot.pause()
    assert app.reported is ZeroDivisionError


@in_app
async def test_an_app_that_shares_the_process_has_true_colour_and_leaves_the_streams_alone():
    app, streams = Probe(), (sys.stdout, sys.stderr)
    app.console._color_system = ColorSystem.STANDARD
    assert app.console.color_system == "standard"
    internals.share_process(app)
    async with app.run_test():
        assert app.console.color_system == "truecolor"
        assert (sys.stdout, sys.stderr) == streams


@in_app
async def test_waiting_for_an_app_ends_once_it_is_mounted():
    app = Probe()
    waiting = asyncio.create_task(internals.until_mounted(app))
    await asyncio.sleep(0)
    assert not waiting.done()
    async with app.run_test():
        await asyncio.wait_for(waiting, 10)


@in_app
async def test_a_painted_widget_has_nothing_left_to_paint_and_its_caches_can_be_cleared():
    async with Probe().run_test() as pilot:
        await pilot.app.mount(widget := Widget())
        await pilot.pause()
        widget.refresh()
        assert widget._dirty_regions
        internals.mark_painted(widget)
        assert not widget._dirty_regions
    caches = [member for member in vars(StylesCache).values() if hasattr(member, "cache_info")]
    assert any(member.cache_info().currsize for member in caches)
    internals.forget_dead_apps()
    assert not any(member.cache_info().currsize for member in caches)


def test_what_we_override_is_still_textuals():
    bases = {internals.PaintedOnce: Screen, internals.CrashReportingApp: App, internals.SharedStylesheet: Stylesheet}
    for ours, theirs in bases.items():
        methods = {name for name, member in vars(ours).items() if is_private(name) and inspect.isfunction(member)}
        assert methods and methods <= set(dir(theirs))
    assert "_disable_tooltips" in vars(App())


def test_apps_share_the_rules_of_a_theme_and_not_those_of_another():
    sheets = [internals.SharedStylesheet({"ink": ink}) for ink in ("red", "red", "blue")]
    for sheet in sheets:
        sheet.add_source("Widget { color: $ink; }")
    red, also_red, blue = (sheet.rules[0] for sheet in sheets)
    assert red is also_red
    assert (red.styles.color.hex, blue.styles.color.hex) == ("#FF0000", "#0000FF")
    sheets[0].set_variables({"ink": "blue"})
    sheets[0].reparse()
    assert (sheets[0].rules, sheets[1].rules) == ([blue], [red])


def test_the_parser_reads_keys_and_clicks_in_cells():
    parser = internals.SequenceParser()
    assert "mouse_pixels" in vars(parser._parser)
    assert [message.key for typed in ("p", "\x1b[A") for message in parser.parse(typed)] == ["p", "up"]
    (click,) = parser.parse("\x1b[<0;5;3M")
    assert isinstance(click, events.MouseDown) and (click.x, click.y) == (4, 2)


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name != "_"


def is_self(node):
    return ast.unparse(node) in ("self", "cls", "super()")


def private_members(class_node):
    """The private names that a class defines, or uses on itself."""
    names = {node.name for node in class_node.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
    names |= {node.attr for node in ast.walk(class_node) if isinstance(node, ast.Attribute) and is_self(node.value)}
    return set(filter(is_private, names))


@cache
def classes_in(module):
    nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[module])))
    return {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}


@cache
def library_members(base):
    if base.__module__.partition(".")[0] not in LIBRARIES:
        return set()
    return private_members(classes_in(base.__module__)[base.__name__]) | set(vars(base))


def private_uses(path):
    module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            dotted = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".") for alias in node.names]
            yield from (part for parts in dotted if parts[0] in LIBRARIES for part in parts if is_private(part))
        elif isinstance(node, ast.Attribute) and is_private(node.attr) and not is_self(node.value):
            yield from {node.attr} - NAMED_TUPLE_METHODS
        elif isinstance(node, ast.ClassDef):
            for base in getattr(import_module(module), node.name).__mro__:
                yield from private_members(node) & library_members(base)


def test_only_one_module_uses_a_private_name_or_overrides_one_by_accident():
    paths = [path for package in ("ui", "server") for path in (PACKAGE / package).rglob("*.py")]
    paths = [path for path in paths if sys.platform != "win32" or path.name != "driver.py"]
    uses = {path.relative_to(PACKAGE).as_posix(): names for path in paths if (names := set(private_uses(path)))}
    assert {"_fatal_error", "_xterm_parser", "_dirty_regions"} <= uses.pop("ui/internals.py")
    assert uses == {}
