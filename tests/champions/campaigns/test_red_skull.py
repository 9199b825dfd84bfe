"""Each step of The Rise of Red Skull, and what both campaigns share."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import piles
from tabletop.games.champions.rules.figures import hit_points_left
from tests.champions.campaigns.logs import OPTIONS, SKULL, Chapter, log_of
from tests.champions.positions import solo
from tests.scenario import say

TECH, CONDITIONS = ["04155", "04156", "04157", "04158"], ["04159a", "04160a", "04161a", "04162a"]
OBLIGATIONS = ["04163", "04164", "04165", "04166"]
SPIDER_WOMAN, WAR_MACHINE, ELEKTRA = "01011", "01030", "04100"


def at(won, **entries):
    return Chapter.set_up(log_of(SKULL, won, **entries))


def test_mc_163_a_loss_is_replayed_with_no_penalty_but_a_struck_card_stays_gone():
    fight = solo(campaign=SKULL).having("Laser Cannon")
    fight.state.campaign.heroes[0].added = ["04158", "04159a"]
    fight.turn("Laser Cannon").controller.move(0, "concede")
    log = (onward := RULES.onward(fight.state)).kit.log
    assert (say(onward.label), log.won, log.heroes[0].added, log.struck) == ("Try again", 0, ["04159a"], ["04158"])


def test_mc_163_the_campaigns_cards_are_in_the_deck_and_outside_its_size():
    game = at(3, first={"added": [ELEKTRA]})
    assert sum(card.owner == 0 for card in game.state.cards) == 1 + 40 + 1
    rebuilding = Chapter.before(log_of(SKULL, 3, first={"added": [ELEKTRA]})).do("rebuild")
    assert "40 of 40-50" in say(rebuilding.decision.prompt)
    assert ELEKTRA not in RULES.rebuilding(rebuilding.view(), rebuilding.decision).changeable


def test_mc_163_a_deck_is_rebuilt_a_card_at_a_time_and_kept_only_if_it_is_legal():
    game = Chapter.before(log_of(SKULL, 1)).do("rebuild", "drop")
    assert not game.offers("card:spiderwoman")
    assert not game.do("card:energy").offers("keep") and "has 39" in game.preview()
    assert not game.do("add:justice", "card:forjustice").offers("keep") and "mixes" in game.preview()
    assert "01088" in game.do("revert").heroes[0].deck
    game.do("rebuild", "drop", "card:energy", "add:basic", "card:haymaker", "keep", "ready", "ready", "standard")
    own = [card.face for card in game.state.cards if card.owner == 0]
    assert ("01088" in own, own.count("01087"), len(own)) == (False, 2, 41)


def test_mc_164_the_mode_is_chosen_for_each_game_by_anyone():
    game = Chapter.before(log_of(SKULL, 1)).do("ready", "ready")
    assert game.decision.pacing.shared_pause
    assert (game.do("expert").state.villain(0).face, game.state.campaign.expert) == ("04077", False)


@pytest.mark.parametrize(("damage", "logged", "next_game"), [(1, 12, 16), (7, 9, 13)])
def test_mc_164_hit_points_carry_over_up_to_the_printed_figure_with_a_condition_on_top(damage, logged, next_game):
    game = at(2, expert=True, first={"added": ["04162a"]})
    game.state.identity(0).damage = damage
    log = game.end()
    assert log.heroes[0].hit_points == logged
    following = Chapter.set_up(log).state
    assert hit_points_left(following, following.identity(0)) == next_game


@pytest.mark.parametrize("expert", [False, True])
def test_mc_164_only_an_expert_campaign_keeps_wounds_and_leaves_the_eliminated_out(expert):
    game = at(0, expert=expert)
    game.state.identity(0).damage, game.state.players[1].out = 5, True
    first, second = game.end().heroes
    assert (first.hit_points, second.hit_points, second.offered) == ((7, 0, []) if expert else (12, 9, TECH))


@pytest.mark.parametrize(
    ("won", "expert", "is_won", "ended"),
    [(4, True, False, f"{SKULL}-expert"), (4, False, False, ""), (3, True, False, ""), (4, False, True, SKULL)],
)
def test_mc_164_the_fifth_game_wins_a_campaign_and_can_lose_an_expert_one(won, expert, is_won, ended):
    (game := at(won, expert=expert)).end(won=is_won)
    assert (RULES.challenge(game.state, OPTIONS).campaign, RULES.onward(game.state) is None) == (ended, bool(ended))


def test_mc_165_the_log_is_shown():
    log = log_of(SKULL, 4, expert=True, first={"added": ["04155", ELEKTRA], "damage": 3}, weapons=["04072"], delay=6)
    assert list(map(say, RULES.describe(Chapter.before(log).view()))) == [
        "The Rise of Red Skull (expert), scenario 5 of 5: Red Skull.",
        "Ana: 9/12 hit points · Adrenal Stims · Elektra.",
        "Bea: 9/9 hit points.",
        "Hydra's weapons: Laser Rifle.",
        "Delay counters: 6.",
    ]


@pytest.mark.parametrize("won", [1, 2, 3, 4])
def test_mc_166_setup_cards_begin_in_play_and_the_logged_weapons_are_shuffled_in(won):
    game = at(won, second={"added": ["04156", "04161b"]}, weapons=["04072", "04075"])
    assert sorted(piece.face for piece in game.state.all((Kind.UPGRADE,), 1)) == ["04156", "04161b"]
    deck = game.faces(game.state.encounter_deck)
    assert [deck.count(face) for face in ("04072", "04073", "04074", "04075")] == [1, 0, 0, 1]


def test_mc_166_healing_costs_a_new_obligation_and_the_eliminated_must_heal():
    log = log_of(SKULL, 4, expert=True, first={"damage": 4}, second={"damage": 9, "added": OBLIGATIONS[1:]})
    game = Chapter.before(log)
    assert game.offers("heal") and not game.do("ready").offers("ready")
    first, second = game.do("heal").heroes
    assert (first.hit_points, first.added, second.hit_points, sorted(second.added)) == (8, [], 9, OBLIGATIONS)


def test_mc_167_crossbones_logs_the_weapons_that_came_out_and_gives_each_a_different_tech():
    game = at(0)
    seen = game.faces(weapons := game.state.decks["experimental-weapons"].cards[-2:])
    piles.discard(game.state, *weapons)
    log = game.end()
    assert log.weapons == sorted(seen)
    game = Chapter.before(log)
    assert not game.offers("pass") and not game.do("take:04158", "ready").offers("take:04158")
    assert [hero.added for hero in game.do("take:04155").heroes] == [["04158"], ["04155"]]


def test_mc_167_absorbing_man_logs_the_delay_and_offers_a_condition():
    game = at(1)
    game.main.counters = {"delay": 7}
    assert ((log := game.end()).delay, log.heroes[1].offered) == (7, CONDITIONS)
    assert [hero.added for hero in Chapter.before(log).do("pass", "ready", "take:04160a").heroes] == [[], ["04160a"]]


def test_mc_167_taskmaster_gives_each_the_allies_that_they_rescued():
    game = at(2)
    game.state.cards[elektra := game.find_card(ELEKTRA)].owner = 1
    piles.discard(game.state, elektra)
    assert [hero.added for hero in game.end().heroes] == [[], [ELEKTRA]]


def test_mc_167_the_allies_left_in_hydra_prison_are_lost_and_the_decks_made_up():
    game = at(3, first={"added": ["04159a"]})
    game.state.turn_to(game.state.identity(0), "01010a")
    log = game.end()
    assert (sorted(log.struck), log.heroes[0].added) == ([SPIDER_WOMAN, WAR_MACHINE], ["04159a"])
    game = Chapter.before(log)
    assert not game.offers("ready") and game.do("rebuild", "add:basic", "card:haymaker", "keep").offers("ready")


def test_mc_167_with_the_prison_gone_a_player_in_hero_form_improves_their_condition():
    game = at(3, expert=True, first={"added": ["04159a"]}, second={"added": ["04160a"]})
    state = game.state
    state.turn_to(state.identity(0), "01010a")
    piles.discard(state, state.copies("04122")[0].id, state.all((Kind.MINION,), 0)[0].id)
    log = game.end()
    assert [(hero.added, hero.engaged) for hero in log.heroes] == [(["04159b"], False), (["04160a"], True)]
    assert log.struck == []


@pytest.mark.parametrize(("expert", "threat"), [(False, 3), (True, 6)])
def test_mc_167_red_skull_starts_with_the_delay_and_deals_to_those_who_were_engaged(expert, threat):
    game = at(4, expert=expert, delay=3, second={"engaged": expert})
    assert game.main.threat - at(4).main.threat == threat
    assert [len(side.dealt) for side in game.state.players] == [0, expert]
