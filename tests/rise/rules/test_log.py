"""The log tells each thing that happens, once, and of the right card and player."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.events import PUBLIC
from tabletop.games.rise.game import RULES
from tests.rise.table import ANA, BEA, Game, body, position, side, spell


def told(game, *kinds):
    """Each entry of those kinds, or else every entry, as its kind and then its numbers and its player's seat."""
    entries = []
    for event in game.controller.log(PUBLIC):
        kind, values = event.text.id.removeprefix("rise.log."), event.text.values
        figures = [values[key] for key in ("n", "life", "level", "turn") if key in values]
        if not kinds or kind in kinds:
            entries.append((kind, *figures, *([values["player"].values["seat"]] if "player" in values else [])))
    return entries


@pytest.mark.parametrize(
    ("how", "face", "entries"),
    [
        ("doom", "porter", [("to-graveyard", BEA)]),
        ("doom", "gumdrop", [("to-graveyard", BEA), ("ether", 1, BEA)]),
        ("doom", "stray-comet", [("to-graveyard", BEA), ("ether", 1, BEA)]),
        ("doom", "ivy", [("rooted",)]),
        ("bounce", "porter", [("to-hand", BEA)]),
        ("bounce", "gumdrop", [("vanishes", BEA)]),
        ("banish", "stray-comet", [("to-exclusion", BEA)]),
    ],
)
def test_ri_29_a_card_leaving_play(how, face, entries):
    assert told(position(side(hand=how), side(face)).play(f"summon:{how}", "target")) == [("aimed-at",), *entries]


@pytest.mark.parametrize(
    ("do", "entries"),
    [
        ({"coins": 3}, [("coins", 2, ANA)]),
        ({"coins": 0}, [("coins", 0, ANA)]),
        ({"lose-coins": 1}, [("coins-lost", 1, ANA)]),
        ({"ether": 3}, [("ether", 2, ANA)]),
        ({"draw": 2, "who": "opponent"}, [("draw", 2, BEA)]),
        ({"heal": 9, "to": {"each": {"summoner": "yours"}}}, [("heal", 5, 20)]),
        ({"suffer": 4}, [("wounds", 4, 11)]),
        ({"damage": 1, "to": {"each": {"summoner": "enemy"}}}, [("wounds", 1, 0), ("dies",), ("wounds", 1, 1)]),
        ([{"suffer": 0}, {"mill": 0}, {"draw": 0}, {"charge": 0, "to": {"each": "creature"}}], []),
        ({"remove": "flight", "to": {"each": "creature"}}, []),
        ({"create": "ivy", "who": "opponent"}, [("called", BEA)]),
    ],
)
def test_ri_5_only_what_really_changes_is_told(do, entries):
    game = position(side("porter", "it", coins=28, ether=28, life=(15, 0)), side(life=(1, 2)), it=spell(do))
    assert told(game.play("summon:it")) == [("unaimed",), *entries]


def test_ri_24_a_combat():
    def combat(*blocks):
        return told(position(side("a"), side("b"), a=body(2, 9), b=body(1, 9)).combat("a", *blocks))

    declared = [("attack-phase", ANA), ("attack", ANA)]
    assert combat("b") == [*declared, ("blocks",), ("deals", 2), ("deals", 1)]
    assert combat() == [*declared, ("no-block", BEA), ("named",), ("wounds", 2, 18)]


def test_ri_27_each_summoner_is_named_with_its_own_attackers():
    game = position(side("porter steam-ram")).attack("porter", "steam-ram").do("pass", "take:bruno", "take:berta")
    assert [("Bruno" in line, "Porter" in line, "Ram" in line) for line in game.log()[-2:]] == [
        (True, True, False),
        (False, False, True),
    ]


def test_ri_39_a_possessed_creature_goes_and_comes_back():
    game = position(side("it", coins=1), side("b"), it=body(1, 9, "possession"), b=body(1, 9), tosses="S")
    game.attack("it").do("toss").fight().block("b").fight().end_turn()
    assert told(game, "possessed", "turn", "released") == [("possessed", ANA), ("turn", 6, BEA), ("released", BEA)]
    assert [event.text.id for event in game.controller.log(PUBLIC) if event.heading] == ["rise.log.turn"]


def test_ri_2_the_end_names_the_player_whose_summoners_are_dead():
    game = position(side("porter"), side(life=(2, 0))).combat("porter")
    assert ("Bea" in game.log()[-1], game.state.outcome.draw) == (True, False)


def test_ri_3_the_set_up_shows_nobody_a_library_or_the_other_hand():
    game = Game(RULES, (controller := Controller.new(RULES, 1, {})).state)
    first = game.state.active
    game.controller = controller
    assert told(game) == [("first", first), ("draw", 6, first), ("draw", 4, 1 - first)]
    assert [(len(one.hand), one.library) for one in game.view(first).players][:: 1 - 2 * first] == [(6, 44), (0, 46)]
    assert [[one.face for one in side.summoners] for side in game.view().players] == [
        ["cinder", "saltpetre"],
        ["mother-moth", "doctor-leech"],
    ]
