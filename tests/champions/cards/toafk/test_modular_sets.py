"""Temporal, the Anachronauts and Master of Time."""

import pytest

from tests.champions.cards.toafk.apart import idle
from tests.champions.positions import CASH, STUNNED, TOUGH, Fight, solo

MASTER = "Kang (Master of Time)"


def boosted_by(*cards, game=None):
    """Rhino has ATK 2, and Shocker, who comes next, adds 2."""
    return (game or solo()).encounters(*cards, "Shocker").activate("pass")


def defeating(scheme, game):
    game.put(scheme, threat=1)
    return game.turn("Captain Marvel", scheme)


def test_ancient_warrior():
    assert solo().reveal("Ancient Warrior", "pass").me.damage == 2
    assert boosted_by("Ancient Warrior").me.statuses == [STUNNED]


def test_chitauri_soldier():
    assert idle(solo()).having("Chitauri Soldier").encounters("Shocker").activate("pass").me.damage == 2 + 1


@pytest.mark.parametrize(("minion", "attack"), [("Tyrannosaurus Rex", 3), ("Terminatrix", 2)])
def test_those_who_pierce(minion, attack):
    assert idle(solo()).having(minion).where("me", statuses=[TOUGH]).activate("pass").me.damage == attack


def test_time_portal():
    game = defeating("Time Portal", solo())
    assert "Time Portal" in game.named(game.state.encounter_deck) and not game.discards(None)


def test_apocryphus():
    assert solo().having("Tenacity", "Aunt May").reveal("Apocryphus").discards() == ["Aunt May"]
    game = boosted_by("Apocryphus", game=solo().having("Black Cat")).go("Black Cat")
    assert (game.the("Black Cat").exhausted, game.me.exhausted, game.me.damage) == (True, False, 2 + 2)


def test_deathunt_9000():
    game = boosted_by("Deathunt 9000")
    assert (game.villain.statuses, game.me.damage) == ([TOUGH], 2 + 2)
    assert boosted_by(game=idle(solo()).having("Deathunt 9000")).me.damage == 1 + 2


def test_sir_raston_and_terminatrix_as_boosts():
    assert (boosted_by("Sir Raston").me.damage, boosted_by("Terminatrix", "Charge").me.damage) == (1 + 2 + 2, 2 + 2 + 2)


def test_wildrun():
    assert solo().holding("Genius").reveal("Wildrun").hand() == []
    game = boosted_by("Wildrun", game=solo().holding("Genius"))
    assert (game.hand(), game.me.damage) == ([], 2 + 2)


def test_the_anachronauts():
    game = defeating("The Anachronauts", solo().discarded("Wildrun", "Weakened", "Advance", seat=None))
    assert game.discards(None) == ["Advance", "The Anachronauts"]
    assert {"Wildrun", "Weakened"} <= {*game.named(game.state.encounter_deck)}


def test_kangs_chosen():
    game = solo().holding("Genius").encounters("Shocker", "Weakened", "Wildrun").reveal("Kang's Chosen")
    assert (game.the("Wildrun").seat, game.hand(), game.main.threat, game.all("Shocker")) == (0, [], 1, [])


def test_the_master_of_time_counts_his_players_obligations():
    game = Fight("captain-marvel", "iron-man").having(MASTER, "Weakened", "Depowered").having("Weakened", seat=1).turn()
    assert [game.stat(game.the(MASTER), stat) for stat in ("attack", "scheme")] == [3, 3]


def test_time_displaced_soldier():
    game = solo().reveal("Time-Displaced Soldier")
    assert (game.main.threat, game.surges) == (1, 1)
    assert sum(" reveals " in line for line in boosted_by("Time-Displaced Soldier", *["Ultron Drones"] * 2).log()) == 2


def test_fear_of_kang_keeps_the_hero_from_every_kang_and_no_other_enemy():
    game = solo("kang").having("Fear of Kang", MASTER, "Sandman", "Black Cat").holding("Haymaker", *CASH)
    for card in ("Captain Marvel", "Haymaker"):
        game.turn(card)
        assert not game.offers(game.villain) and not game.offers(MASTER)
    assert game.turn("Black Cat").offers(game.villain)
    game = solo().alter_ego().having("Fear of Kang").holding("Genius").turn("Fear of Kang")
    assert (game.all("Fear of Kang"), game.hand()) == ([], [])
    assert not solo().alter_ego().having("Fear of Kang").turn().offers("Fear of Kang")


def test_light_of_centuries_sphere():
    assert defeating("Light of Centuries Sphere", solo().encounters("Advance", "Sandman")).the("Sandman").seat == 0


def test_ancient_grudge():
    game = Fight("captain-marvel", "iron-man").having(MASTER, seat=1).encounters("Shocker")
    assert game.reveal("Ancient Grudge", "pass", "pass").me.damage == 1 + 2
    game = solo().discarded(MASTER, seat=None).reveal("Ancient Grudge")
    assert (game.the(MASTER).statuses, game.me.damage) == ([TOUGH], 0)
