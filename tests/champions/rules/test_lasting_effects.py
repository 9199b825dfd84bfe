"""When effects and limits end: with the phase, with the round, or with the next card (MC-24, MC-41, MC-43)."""

from tabletop.games.champions.parts.pieces import Lasting
from tabletop.games.champions.terms import Stage, Until
from tabletop.games.champions.view.seeing import view_of
from tests.champions.positions import FILLER, STUNNED, Fight, pair, solo


def test_mc_43_helicarriers_discount_ends_with_the_player_phase():
    game = Fight().having("Helicarrier").holding("Enhanced Spider-Sense").where("villain", statuses=[STUNNED])
    game.deck(only=True).encounters("False Alarm").turn("Helicarrier", "pass", "pass")
    assert (game.asked, game.hand()) == ((0, "turn"), ["Enhanced Spider-Sense"])  # He had nothing to pay its 1 with.
    assert game.view().players[0].discount == 0


def test_mc_43_helicarriers_discount_lasts_into_a_team_mates_turn_and_no_price_is_below_nothing():
    game = pair().having("Helicarrier").holding("Energy Channel", "Aunt May", seat=1)
    game.turn("Helicarrier", "Captain Marvel", "pass")
    assert game.offers("Aunt May") and game.find("Energy Channel").cost == 0
    assert game.go("Aunt May").hand(1) == ["Energy Channel"]


def test_mc_43_a_bonus_for_the_player_phase_is_gone_when_the_villain_acts():
    game = solo().having("Vision").holding("Lead from the Front", "Genius", "Energy")
    game.turn("Lead from the Front", "Vision", "action", "more-attack")
    assert (game.stat(game.me, "attack"), game.stat(game.the("Vision"), "attack")) == (2 + 1, 2 + 1 + 2)
    assert game.go("pass").asked == (0, "defend")
    assert (game.stat(game.me, "attack"), game.stat(game.the("Vision"), "attack")) == (2, 2)


def test_mc_24_what_lasts_for_the_villain_phase_ends_with_the_round():
    game = solo()
    for source in ("01070", "01092"):
        game.state.add_lasting(Lasting(source, 0, game.me.id, Until.PHASE))
    assert (game.stat(game.me, "attack"), view_of(game.state, 0).players[0].discount) == (2 + 1, 1)
    assert (game.begin(Stage.END).stat(game.me, "attack"), game.view().players[0].discount) == (2, 0)


def test_mc_43_two_bonuses_add_up():
    game = solo().holding("Lead from the Front", "Lead from the Front", "Genius", "Energy")
    assert game.turn("Lead from the Front", "Lead from the Front").stat(game.me, "thwart") == 2 + 1 + 1


def test_mc_41_a_limit_and_the_change_of_form_come_back_each_round():
    game = solo().where("villain", statuses=[STUNNED]).turn("flip", "Carol Danvers")
    assert (game.hand(), game.offers("flip"), game.offers("Carol Danvers")) == ([FILLER], False, False)
    game.go("pass", "pass")
    assert (game.state.round, game.offers("flip"), game.offers("Carol Danvers")) == (2, True, True)


def test_mc_43_discounts_reductions_and_tokens_add_up():
    game = pair().having("Helicarrier").having("Helicarrier", seat=1).holding("Haymaker")
    assert game.turn("Helicarrier", "Spider-Man", "ask:1", "Helicarrier", "Spider-Man", "Haymaker").villain.damage == 3
    game = solo().alter_ego().holding("Emergency", "Emergency").encounters("Charge")
    assert game.activate("Emergency", "Emergency").main.threat == 1 + 2 - 1 - 1
    game = Fight("she-hulk")
    game.state.acceleration = 1
    assert game.reveal("Legal Work", "stay").state.acceleration == 2


def test_mc_16_every_card_of_every_player_readies():
    game = pair().where("mate", exhausted=True)
    pieces = [game.mate, game.put("Tigra", exhausted=True), game.put("Tac Team", seat=1, exhausted=True)]
    game.begin(Stage.REFRESH)
    assert [piece.exhausted for piece in pieces] == [False] * 3
