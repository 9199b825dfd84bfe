"""The encounter cards of Kang's own set."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.cards.toafk.apart import idle
from tests.champions.positions import BLANK, CASH, FILLER, STUNNED, TOUGH, Fight, solo

TWO = ("captain-marvel", "iron-man")


def kang():
    return solo("kang")


def test_temporal_shield_stops_one_attack_and_spares_tough():
    game = kang().where("villain", statuses=[TOUGH]).deal("Temporal Shield").reveal("Temporal Shield")
    game.go("Captain Marvel", game.villain)
    assert (game.villain.damage, game.villain.statuses, game.me.damage) == (0, [TOUGH], 1)
    assert len(game.all("Temporal Shield")) == 1


def test_temporal_shield_stops_an_event_or_an_ally_but_not_other_damage():
    game = kang().having("Temporal Shield").holding("Ground Stomp", "Haymaker", *CASH).turn("Ground Stomp", "Haymaker")
    assert (game.villain.damage, game.me.damage, game.all("Temporal Shield")) == (1, 1, [])
    game = kang().having("Temporal Shield", "Black Cat").turn("Black Cat")
    assert (game.go(game.villain).villain.damage, game.the("Black Cat").damage) == (0, 1)


def test_future_weapon():
    game = kang().having("Black Cat").encounters(BLANK).deal("Future Weapon").reveal("Assault", "threaten", "Black Cat")
    assert (game.me.damage, game.me.statuses, game.all("Future Weapon")) == (2 + 2 - 2, [STUNNED], [])
    game = kang().having("Future Weapon", "Hulk").activate("threaten", "Hulk")
    assert (game.me.statuses, game.the("Hulk").statuses, game.all("Future Weapon")) == ([], [], [])


def test_frozen_in_time_takes_the_place_of_one_readying():
    game = idle(kang()).where("me", exhausted=True).reveal("Frozen in Time", "pass")
    assert game.me.exhausted and not game.all("Frozen in Time")
    game = kang().where("me", exhausted=True).having("Tenacity").holding("Strength")
    game.put("Frozen in Time", on=game.me)
    assert game.turn("Tenacity").me.exhausted and not game.all("Frozen in Time")


def test_frozen_in_time_as_a_boost_waits_until_its_hero_is_exhausted():
    game = kang().encounters("Frozen in Time").activate("threaten", "pass")
    assert game.the("Frozen in Time").host == game.me.id
    assert idle(game).go("pass").all("Frozen in Time")


def test_macrobots():
    assert kang().encounters("Macrobots").activate("threaten", "pass").villain.statuses == [TOUGH]


def test_mc_132_weakened_stays_with_whoever_revealed_it_and_hurts_after_each_basic_power():
    assert Fight(*TWO, villain="kang").reveal("Weakened", seat=1).the("Weakened").seat == 1
    for target in ("villain", "main"):
        game = solo("kang", threat=2).having("Weakened")
        assert game.turn("Captain Marvel", getattr(game, target)).me.damage == 1
    assert kang().having("Weakened").activate("threaten", "Captain Marvel").me.damage == 2 - 1 + 1
    assert kang().having("Weakened").activate("threaten", "pass").me.damage == 2
    game = kang().having("Weakened", "Black Cat").holding("Haymaker", "Genius").turn("Haymaker", "Black Cat")
    assert game.me.damage == 0
    game = kang().alter_ego().where("me", damage=4).having("Weakened")
    assert game.turn("Carol Danvers", "recover").me.damage == 0


@pytest.mark.parametrize(
    ("obligation", "right", "wrong"),
    [
        ("Weakened", "Strength", "Genius"),
        ("Stolen Memories", "Genius", "Energy"),
        ("Time-Travel Hijinks", "Energy", "The Power of Leadership"),
        ("Depowered", "Photonic Blast", "Haymaker"),
    ],
)
def test_mc_132_only_its_own_alter_ego_is_rid_of_an_obligation_and_only_with_the_right_card(obligation, right, wrong):
    game = kang().alter_ego().having(obligation).holding(wrong, right).turn(obligation, right, "done")
    assert (game.all(obligation), game.hand()) == ([], [wrong])
    assert not kang().alter_ego().having(obligation).holding(wrong).turn().offers(obligation)
    assert not kang().having(obligation).holding(right).turn().offers(obligation)
    assert (
        not Fight(*TWO, villain="kang").alter_ego().having(obligation, seat=1).holding(right).turn().offers(obligation)
    )


def test_stolen_memories_holds_8_cards_unseen_until_it_goes():
    game = kang().alter_ego().holding("Genius").reveal("Stolen Memories")
    held = game.view().pieces[game.the("Stolen Memories").id]
    assert (held.held, held.under, len(game.state.players[0].deck)) == (8, (), 32)
    assert game.go("Stolen Memories", "Genius", "done").discards() == ["Genius", *[FILLER] * 8]


def test_mc_17_stolen_memories_goes_on_into_the_new_deck():
    game = kang().deck(*[FILLER] * 3, only=True).discarded(*["Genius"] * 7).reveal("Stolen Memories")
    held = game.named(game.the("Stolen Memories").held)
    assert (held, len(game.state.players[0].deck)) == ([*[FILLER] * 3, *["Genius"] * 5], 2)
    assert len(kang().deck(FILLER, only=True).reveal("Stolen Memories").the("Stolen Memories").held) == 1


def test_depowered():
    game = kang().having("Depowered").holding("Photonic Blast", "Haymaker", *CASH).turn()
    assert game.rule_against("Photonic Blast") == "MC-30" and game.offers("Haymaker")


def test_time_travel_hijinks_takes_the_costliest_card():
    game = kang().having("Tenacity", "Avengers Mansion", "Black Cat").reveal("Time-Travel Hijinks")
    assert (game.named(game.the("Time-Travel Hijinks").held), game.discards()) == (["Avengers Mansion"], [])


def test_corrupted_timestream():
    game = Fight(*TWO, villain="kang").holding("Genius").reveal("Corrupted Timestream", "discard-random")
    assert (game.hand(), game.the("Corrupted Timestream").threat) == ([], 2 + 2)
    game = kang().alter_ego().having("Corrupted Timestream", "Weakened").holding("Strength").turn()
    assert game.rule_against(game.the("Weakened")) == "MC-30"


def test_kangs_dominion():
    game = kang().having("Black Cat")
    game.put("Kang's Dominion", threat=2)
    assert game.turn("Captain Marvel").rule_against(game.villain) == "MC-15"
    assert len(game.go("Kang's Dominion").state.players[0].dealt) == 1


def test_pinned_down():
    game = Fight(*TWO, villain="kang").having("Weakened").having("Depowered", seat=1).reveal("Pinned Down")
    assert game.the("Pinned Down").threat == 2 + 2 * 2


def test_rampage_brings_a_minion_to_whoever_defeats_it():
    game = Fight(*TWO, villain="kang").encounters("Advance", "Shocker")
    game.put("Rampage", threat=1)
    game.begin(Stage.TURN, [1]).go("Iron Man", "Rampage")
    assert (game.the("Shocker").seat, game.mate.damage) == (1, 0)


def test_energy_blast():
    assert kang().reveal("Energy Blast", "threaten", "pass").me.damage == 2
    game = kang().alter_ego().having("Tenacity", "Aunt May").reveal("Energy Blast")
    assert (game.discards(), game.surges) == (["Aunt May"], 0)
    assert kang().alter_ego().having("Tenacity").reveal("Energy Blast").surges == 1


def test_manipulated_timestream():
    game = kang().holding("Haymaker", "Genius", "First Aid").reveal("Manipulated Timestream")
    assert (game.hand(), game.surges) == (["Genius"], 0)
    assert kang().holding("Genius").reveal("Manipulated Timestream").surges == 1


def test_time_travel_tactics():
    game = Fight(*TWO, villain="kang").having("Depowered", "Weakened", seat=1).reveal("Time-Travel Tactics")
    assert (game.me.damage, game.mate.damage, game.surges) == (0, 2, 1)
    game = kang().having("Depowered", "Stolen Memories").encounters("Time-Travel Tactics").activate("threaten", "pass")
    assert game.me.damage == 2 + 1 + 2


def test_past_machinations_gives_each_player_a_different_obligation():
    game = Fight(*TWO, villain="kang").encounters("Weakened", "Weakened").discarded("Depowered", seat=None)
    game.reveal("Past Machinations", "Weakened")
    assert (game.the("Weakened").seat, game.the("Depowered").seat, game.main.threat) == (0, 1, 1)
