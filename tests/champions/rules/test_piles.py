"""Decks, discard piles and who sees what (MC-3, MC-17, MC-43)."""

from collections import Counter

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, FILLER, Fight, pair, solo, started
from tests.scenario import Scenario


@pytest.mark.parametrize(("villain", "modular"), [("klaw", "masters-of-evil"), ("ultron", "under-attack")])
def test_mc_3_each_villain_suggests_a_modular_set_and_only_the_table_and_the_nemeses_are_face_up(villain, modular):
    state = started("iron-man", "she-hulk", villain=villain)
    sets = {state.printed(id).set for id in state.encounter_deck}
    assert sets == {villain, "standard", modular, "iron-man", "she-hulk"}
    public = {id for id in range(len(state.cards)) if state.is_public(id)}
    assert public == {*state.pieces, *state.players[0].nemesis, *state.players[1].nemesis}
    assert [len(side.deck) for side in state.players] == [40, 40]


def test_mc_4_the_game_keeps_the_figures_of_the_sets_that_it_uses():
    limits = started("iron-man").limits
    assert [limits.get(face) for face in ("01094", "01096", "01097b", "drone", "01113")] == [14, 16, 7, None, None]
    assert all(limits.values())


def test_mc_5_a_mulligan_cannot_be_backed_out_of_until_a_card_is_ticked():
    game = Scenario(RULES, started()).skip_pauses()
    assert (game.decision.seat, game.decision.follows, game.do("pick").decision.follows) == (0, False, True)
    assert (game.do("done").decision.seat, game.decision.kind, game.decision.draft) == (1, "mulligan", ())


def test_mc_5_no_optional_ability_works_during_set_up():
    game = Fight("she-hulk", villain="klaw").alter_ego()
    game.state.turn_to(game.main, "01116a")
    game.encounters("Defense Network", "Sandman").begin(Stage.SETUP)
    assert (game.decision.kind, game.the("Defense Network").threat, game.the("Sandman").seat) == ("mulligan", 2 + 1, 0)


def test_mc_17_an_empty_deck_is_reshuffled_as_soon_as_there_is_a_discard():
    game = solo().deck(only=True).holding("Haymaker", "Genius").turn("Haymaker")
    side = game.state.players[0]
    assert (game.named(side.deck), game.discards(), len(side.dealt)) == (["Genius"], ["Haymaker"], 1)


def test_mc_17_drawing_stops_when_there_is_nothing_left():
    game = solo().alter_ego().having("The Golden City").deck("Energy", only=True).turn("The Golden City")
    assert (game.hand(), game.state.players[0].dealt, game.log()[-1]) == (["Energy"], [], "Ana draws a card.")


def test_mc_17_taking_the_last_card_as_a_drone_or_in_a_search_reshuffles():
    game = solo().deck("Energy", only=True).discarded("Genius").encounters("Sandman").reveal("Swarm Attack")
    assert game.named(game.state.players[0].deck) == ["Genius"] and game.all("Sandman")
    game = solo().deck("Tenacity", only=True).holding("Shuri", "Genius").turn("Shuri", "Shuri")
    assert (game.named(game.state.players[0].deck), len(game.state.players[0].dealt)) == (["Genius"], 1)
    game = solo().encounters("Charge", only=True).discarded(BLANK, seat=None).reveal("Ritual Combat", "threaten")
    assert (game.state.acceleration, len(game.state.encounter_deck)) == (1, 2)


def test_mc_43_a_searched_deck_is_shuffled_and_nobody_knows_it():
    names = ["Hulk", "Tigra", "Vision", "Daredevil", "Nick Fury", "Tenacity", "Arc Reactor"]
    game = solo().deck(*names).holding("Shuri", "Genius").turn("Shuri", "Shuri", "Tenacity")
    deck = game.state.players[0].deck
    assert Counter(game.named(deck)) == Counter([FILLER] * 40 + names) - Counter(["Tenacity"])
    assert game.named(deck[:40]) != [FILLER] * 40 and not any(game.state.cards[id].seen for id in deck)


def test_mc_31_with_closed_hands_only_the_player_sees_what_they_look_at():
    game = Fight("iron-man", "she-hulk", **{"closed-hands": True}).alter_ego().deck("Energy", "Genius", "Hulk")
    game.turn("Tony Stark")
    assert [len(game.view(seat).looking) for seat in (0, 1)] == [3, 0]


def test_mc_42_a_card_is_held_up_while_its_choice_is_made_and_no_longer():
    game = solo().reveal("Hydra Bomber")
    assert game.view().showing.printed.name.en == "Hydra Bomber" and game.go("suffer").view().showing is None
    game = Fight().holding("Enhanced Spider-Sense", "Genius").reveal("Advance")
    assert game.view().showing.face == "01186" and game.go("Enhanced Spider-Sense").view().showing is None


def test_mc_7_each_way_of_losing_and_winning_is_for_the_whole_team():
    def ending(game):
        return game.state.outcome.reason.id.rpartition(".")[2], game.state.outcome.winners

    assert ending(pair(threat=12).begin(Stage.THREAT)) == ("scheme", ())
    assert ending(pair().where("me", damage=9).where("mate", damage=11).reveal("Shocker")) == ("eliminated", ())
    assert ending(pair(stage=2).where("villain", damage=29).turn("Spider-Man", "Rhino")) == ("won", (0, 1))
    game = pair(stage=2, mode="expert").where("villain", damage=29).turn("Spider-Man", "Rhino")
    assert game.state.outcome is None


def test_mc_17_a_reshuffled_or_searched_deck_is_face_down_and_in_a_new_order():
    def is_shuffled(game, zone, names):
        return game.named(zone) not in (names, names[::-1]) and not any(game.state.cards[id].seen for id in zone)

    cards = ["Hulk", "Tigra", "Vision", "Daredevil", "Shuri", "Genius"]
    game = solo().deck("Energy", only=True).discarded(*cards).reveal("Swarm Attack")
    assert is_shuffled(game, game.state.players[0].deck, cards)
    cards = ["Advance", "Assault", "Charge", "Stampede", "Sandman", "Explosion"]
    game = solo().encounters(BLANK, only=True).discarded(*cards, seat=None).begin(Stage.DEAL)
    assert is_shuffled(game, game.state.encounter_deck, cards)
    game = solo().encounters("M.O.D.O.K.", *cards, only=True).reveal("The Doomsday Chair")
    assert is_shuffled(game, game.state.encounter_deck, cards)
    game = solo().reveal("Shadow of the Past")
    assert not any(game.state.cards[id].seen for id in game.state.encounter_deck)
