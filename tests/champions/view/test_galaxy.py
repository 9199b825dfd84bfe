"""What the table says, and what greedy does, where a scenario is won or lost in a way of its own."""

from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import COLLECTION
from tabletop.games.champions.view.previews import may_be_defeated
from tests.champions.cards.gmw.galaxy import TWO, Galaxy
from tests.champions.cards.gmw.test_brotherhood_of_badoon import drang
from tests.champions.cards.gmw.test_escape_the_museum import escape, flight
from tests.champions.cards.gmw.test_infiltrate_the_museum import Museum
from tests.champions.cards.gmw.test_nebula import nebula
from tests.champions.positions import CASH, STUNNED
from tests.conformance.checks import advised
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def board(game):
    return "\n".join(map(say, RULES.describe(game.view())))


def wounded():
    return escape().where("villain", face="16080b")


def greedy_turn(game):
    while (decision := game.decision) is not None and decision.kind != "refresh" and game.state.stage == "turn":
        game.controller.choose(advised(game.controller).id)
    return game


def test_the_board_in_words_has_the_collection_and_no_endless_number():
    assert "The Collection: 2 of the 5 cards that lose the game. It holds Haymaker and Haymaker." in board(
        Museum(holds=2).turn()
    )
    game = wounded().turn()
    words = [board(game), say(RULES.score(game.view())), *map(say, RULES.inspect(game.view(), game.villain.id).lines)]
    assert (
        "Infinite hit points" in words[0] and "Clear it to go on" in words[0] and not any("000" in one for one in words)
    )


def test_a_preview_knows_a_way_out_a_villain_who_only_flips_and_armor():
    game = escape(threat=2).where("villain", damage=7).turn("Captain Marvel")
    assert game.preview(game.main) == "That clears The Missing Milano, and the next stage begins."
    assert game.preview(game.villain) == "2 damage brings Collector to 0, and he flips."
    assert "infinite hit points" in wounded().turn("Captain Marvel").preview("attack")
    assert "and you lose" in escape(threat=10).turn().preview("pass")
    assert (
        nebula(threat=1).having("Wide Stance").turn("Captain Marvel").preview("attack")
        == "1 damage: Nebula goes from 14 to 13."
    )


def test_mc_114_the_odds_of_a_defence_count_amplify_icons():
    assert "takes 3 damage" in Galaxy("nebula").having("Cannonade").activate().preview()


def test_mc_115_a_defence_against_starshark_is_previewed_as_damage_to_share():
    def attacked(*allies):
        return (
            Museum().where("villain", statuses=[STUNNED]).where("me", damage=9).having("Starshark", *allies).activate()
        )

    game, shared = attacked("Hulk"), "indirect damage, to share among Captain Marvel and Hulk."
    assert [game.preview(choice) for choice in ("pass", "Captain Marvel", "Hulk")] == [
        f"3 {shared}",
        f"Captain Marvel exhausts. 2 {shared}",
        f"Hulk exhausts, and stops no damage. 3 {shared}",
    ]
    assert [may_be_defeated(view, view.activation) for view in (game.view(), attacked().view())] == [False, True]


def test_an_offer_says_what_it_answers_whatever_has_been_told_since():
    game = drang("iron-man", "captain-marvel", barrage=3).having("Cosmic Flight", seat=1).villain_phase()
    assert say(game.decision.prompt) == "Captain Marvel is about to take 2 damage. Use Cosmic Flight?"
    game = nebula().alter_ego().having("Cutthroat Ambition").holding("Emergency").activate()
    assert say(game.decision.prompt) == "Nebula schemes. Play Emergency?"


def test_greedy_plays_for_the_way_out_and_flies_the_milano_before_spending_it():
    assert greedy_turn(flight().holding("Haymaker", "Uppercut").turn()).state.outcome.winners == (0,)
    assert greedy_turn(wounded().holding("Haymaker", *CASH).turn()).villain.damage == 0


def test_greedy_empties_the_collection_and_slows_nebulas_ship():
    assert len(greedy_turn(Museum(holds=4).turn()).collection) == 3
    assert greedy_turn(nebula(evasion=2).holding("Strength").turn()).ship.own_counters == 0


@in_app
async def test_the_smallest_board_shows_the_collection_the_milano_and_infinite_hit_points():
    game = Museum(*TWO, holds=3).with_milano(exhausted=True).turn("pass")
    async with playing(table_at(game.controller)) as player:
        assert "The Collection" in player.text and "3/10" in player.text and "↷Milano" in player.text
        player.screen.point_at(COLLECTION)
        await player.press("enter")
        assert "Haymaker" in player.text
    async with playing(table_at(wounded().turn().controller)) as player:
        assert "♥∞" in player.text
