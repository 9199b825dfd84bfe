"""What is stored cannot change shape unless its version rises. `tests/samples/schemas/` has each version's shape."""

import os
from dataclasses import asdict

import pytest
from pydantic import Field

from tabletop.games import GAMES, rules_of
from tabletop.server import plans
from tabletop.storage import clocks, migrations, series, settings
from tabletop.storage.decks import card_sets
from tabletop.storage.records import Header, Record
from tests.corpus.opening import SAMPLES
from tests.corpus.schemas import card_language_of, defaults_of, schema_of


def recorded(name, version, lines):
    """`SNAPSHOTS=update` records a new version's shape, and never changes one that is recorded."""
    path = SAMPLES / "schemas" / f"{name}-{version}.txt"
    if os.environ.get("SNAPSHOTS") == "update" and not path.exists():
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    assert path.exists(), f"record version {version} of {name} with SNAPSHOTS=update"
    return path.read_text(encoding="utf-8").splitlines()


def check(name, version, lines):
    assert lines == recorded(name, version, lines), f"{name} has changed shape: add a migration (docs/migrations.md)"


@pytest.mark.parametrize("game", GAMES)
def test_a_games_state(game):
    rules = rules_of(game)
    check(game, rules.state_version, schema_of(rules.state_type))


def test_the_lines_of_a_save():
    check("save", migrations.MIGRATIONS.version, schema_of(Header) + schema_of(Record))


def test_the_settings():
    defaults = [f"{key} = {value!r}" for key, value in sorted(asdict(settings.Settings()).items())]
    check("settings", settings.MIGRATIONS.version, schema_of(settings.Settings) + defaults)


def test_a_series():
    check("series", series.MIGRATIONS.version, schema_of(series.Series))


def test_a_clock():
    check("clock", clocks.MIGRATIONS.version, schema_of(clocks.Times))


def test_a_servers_table():
    defaults = sorted([*defaults_of(plans.Plan, "plan"), *defaults_of(plans.Place, "place")])
    check("table", plans.MIGRATIONS.version, schema_of(plans.Plan) + defaults)


@pytest.mark.parametrize("game", [game for game in GAMES if getattr(rules_of(game).collection, "own_type", None)])
def test_the_language_of_card_files_only_grows(game):
    today = card_language_of(game, rules_of(game).collection.own_type)
    assert set(recorded(f"{game}-cards", card_sets.MIGRATIONS.version, today)) - set(today) == set()


def test_a_shape_changes_with_a_field_or_a_bound_and_not_with_a_default():
    state = rules_of("duelo").state_type

    class Added(state):
        score: int = 0

    class Narrowed(state):
        game: int = Field(default=0, ge=0, le=9)

    class OtherDefault(state):
        summoned: bool = True

    assert [schema_of(changed) == schema_of(state) for changed in (Added, Narrowed, OtherDefault)] == [
        False,
        False,
        True,
    ]
