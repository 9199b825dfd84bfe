"""The Wrecking Crew on the screen and in words."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind, of_set
from tabletop.games.champions.terms import side_discard
from tabletop.games.champions.view.odds import scheme_forecast
from tests.champions.cards.twc.crew import Crew
from tests.champions.positions import CONFUSED, STUNNED, TOUGH
from tests.champions.view.test_first_cycle import foreseen, say, told
from tests.champions.view.test_legibility import LARGE, SMALL, on_card
from tests.ui.driving import in_app, playing, table_at


@pytest.mark.parametrize(("size", "lang", "active"), [(SMALL, "es", "Activo"), (LARGE, "en", "Active")])
@in_app
async def test_each_villain_is_in_line_with_his_scheme_and_his_piles_and_one_is_active(size, lang, active):
    game = Crew("captain-marvel", "thor", active=2).holding("Haymaker").turn()
    async with playing(table_at(game.controller), size, lang) as player:
        spots = player.screen.canvas.spots
        assert [active in on_card(player, villain.id) for villain in game.crew] == [False, False, True, False]
        for villain, scheme, threat in zip(game.crew, game.schemes, (6, 5, 3, 4), strict=True):
            places = (spots[subject] for subject in (villain.id, scheme.id, side_discard(villain.printed.set)))
            assert len({place.y if size == SMALL else place.x for place in places}) == 1
            assert getattr(villain.printed.name, lang) in on_card(player, villain.id)
            assert f"◆{threat}/10" in on_card(player, scheme.id)


@in_app
async def test_every_attachment_can_be_reached_when_they_fill_several_pages():
    game = Crew("captain-marvel", "thor", "hulk", "doctor-strange").having("Escaped Convict", "Tigra")
    game.having("Aunt May", "Helicarrier", "Avengers Mansion", "Med Team").holding("Nick Fury", "First Aid", "Uppercut")
    game.piledriver.statuses = [STUNNED, CONFUSED, TOUGH]
    for villain in game.crew:
        for card in of_set(villain.printed.set, Kind.ATTACHMENT):
            game.put(card.key, on=villain)
    game.having("Crowd Control", "Bomb Scare", "Under Attack", "Defense Network", "Illegal Arms Factory")
    async with playing(table_at(game.holding("Haymaker", "Genius").turn().controller), SMALL, "es") as player:
        assert player.screen.canvas.out_of_view
        for piece in game.state.all((Kind.VILLAIN, Kind.SIDE_SCHEME, Kind.ATTACHMENT)):
            player.screen.point_at(piece.id)
            assert piece.id in player.screen.canvas.spots.keys() - player.screen.canvas.out_of_view


@in_app
async def test_an_idle_villains_discards_can_be_spread_out():
    game = Crew()
    game._add(game.state.decks["bulldozer"].discard, ["Bull Rush"], None)
    async with playing(table_at(game.turn().controller)) as player:
        await player.click_on("Deck 15/1")
        assert "Bulldozer discards" in player.text and "Bull Rush" in player.text


def test_the_words_count_every_villain_and_leave_their_scheming_off_the_main_scheme():
    game = Crew(threats=(2, 5, 3, 4)).alter_ego().turn()
    assert "4 villains with 50 hit points in all" in say(RULES.score(game.view()))  # 14, 13, 11 and 12.
    assert scheme_forecast(game.view()).most == 1 and "Active next: Thunderball." in foreseen(game, "pass")
    assert all(
        words in told(RULES.describe(game.view())) for words in ("Active", "Wrecker's own", "Bulldozer deck: 15")
    )


def test_a_villains_own_scheme_is_not_foreseen_as_defeated():
    game = Crew(threats=(1,)).turn("Captain Marvel")
    assert foreseen(game, game.schemes[0]) == "Day of Reckoning goes from 1 threat to 0."
