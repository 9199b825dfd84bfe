"""What the table says has happened, what it does not ask, and what it warns of."""

from collections import Counter

import pytest

from tabletop.engine.decision import STANDING_PASS, named_by
from tabletop.engine.events import PUBLIC, Figure, FigureChange, Movement, Way
from tabletop.engine.plays import rows_of
from tabletop.games.rise.game import RULES
from tabletop.storage.settings import Settings
from tabletop.table.news import events_of_game
from tabletop.table.sitting import Sitting
from tests.conformance.checks import walk
from tests.rise.games import random_game
from tests.rise.table import ANA, BEA, Game, position, side
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def seated(game, *choices):
    """Two people with open hands, who have made these choices at the table."""
    return chosen(Sitting(table_at(game.controller, settings=Settings(open_hands=True))), *choices)


def chosen(sitting, *choices):
    for words in choices:
        sitting.choose(offered(sitting, words))
        while sitting.plays_itself:
            sitting.play_on()
    return sitting


def offered(sitting, words):
    option = named_by(words, options := sitting.scene().options)
    assert option is not None, (words, [option.id for option in options])
    return option


def recap(sitting):
    return " ".join(say(phrase.whole) for phrase in sitting.scene().news.recap)


def caution(sitting, words):
    said = sitting.caution(sitting.scene(), STANDING_PASS if words == "P" else offered(sitting, words))
    return said and say(said)


def three_deaths():
    """Ana attacks with four. Bea blocks three, and loses two of her blockers to one attacker."""
    ana = side("steam-ram gunner porter swift", summoners="cinder saltpetre", levels=(0, 0), coins=0)
    bea = side("bone-butler razor-ghoul ivy", summoners="mother-moth doctor-leech", levels=(0, 0))
    game = position(ana, bea)
    for summoner in (*game.state.players[ANA].summoners, *game.state.players[BEA].summoners):
        summoner.spent = 1
    blocks = ("block:bone-butler", "against:steam-ram", "block:razor-ghoul", "against:gunner", "done")
    game = Game(RULES, game.state)
    return game, seated(game, "at-once:all", *blocks, "all-on:mother-moth")


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
@in_app
async def test_a_crowded_combat_with_three_deaths_is_told_on_the_screen(size):
    game, sitting = three_deaths()
    told = "Mother Moth -6 (Steam Ram, Porter, Swift). Bea lost Bone Butler, Razor Ghoul (Combat). Ana lost Gunner"
    assert recap(sitting) == f"{told} (Combat)."
    async with playing(table_at(game.controller), size) as player:
        assert all(word in player.words for word in told.split())
        assert "Bea: press Space to see your hand" in player.words
        board = [player.screen.canvas.spots[id] for id in (*game.view().constants, *game.view().summoners)]
        assert not any(cover.overlaps(spot) for cover in player.screen.canvas.covers for spot in board)


def test_a_summoners_death_is_told_right_after_the_life_that_was_lost():
    game = position(side("steam-ram", "porter", levels=(1, 0)), side(life=(3, 9), levels=(0, 0)))
    sitting = seated(game, "summon:porter", "at-once:attack:steam-ram", "take:berta")
    assert recap(sitting) == "Berta -3 (Steam Ram). Berta: dead. New for Ana: Porter."


def test_boosts_are_told_as_their_sum():
    game = position(side("porter", summoners="cinder", levels=(1, 0)), side(levels=(0, 0)))
    assert recap(seated(game, "skills:cinder", "skills:cinder", "end-turn")).endswith("Porter: +2/+0 for a turn.")


def test_the_spotlight_shows_a_card_whole_with_its_target():
    game = position(side(hand="flare", levels=(0, 0)), side("porter ivy", "gust"))
    spotlight = seated(game, "summon:flare", "target:ivy", "pay:alba").scene().news.spotlight
    assert say(spotlight.lines[0]) == "Ana summons Flare → Bea's Ivy."
    assert list(map(say, spotlight.card.lines)) == ["Imminent · cost 1. Deal 2 damage to a creature or Door."]
    assert spotlight.targets == {game.id("ivy")}


def test_a_prompt_names_the_card_that_caused_it():
    game = position(side(hand="grave-goods"), side(hand="porter ivy", levels=(0, 0)))
    assert say(seated(game, "summon:grave-goods").scene().decision.prompt) == "Grave Goods: discard a card."


def test_the_log_groups_a_combat_and_names_the_owner_of_each_twin():
    game = position(side("gunner"), side("gunner")).combat("gunner", "gunner")
    assert [(say(row.text), row.indented) for row in rows_of(game.controller.log(PUBLIC)) if row.text.id][-5:] == [
        ("Bea's Gunner blocks Ana's Gunner.", False),
        ("Ana's Gunner deals 4 to Bea's Gunner.", False),
        ("Bea's Gunner deals 4 to Ana's Gunner.", False),
        ("Combat: Gunner (Ana) is Destroyed.", False),
        ("Gunner (Bea) is Destroyed.", True),
    ]


def test_the_ending_has_the_damage_the_best_card_the_hardest_attack_and_the_losses():
    game = position(side("steam-ram swift"), side("jelly-cub", life=(4, 0))).combat("steam-ram swift", "jelly-cub")
    assert list(map(say, seated(game).scene().ending.lines[2:])) == [
        "Damage dealt: Ana (9) and Bea (1).",
        "Best card: Steam Ram, with 8 for Ana.",
        "Hardest attack: 4, by Ana in turn 5.",
        "Cards lost: Ana (0) and Bea (1).",
    ]


@pytest.mark.parametrize("seed", range(2))
def test_the_changes_add_up_to_the_life_and_the_battlefield_and_each_has_a_cause(seed):
    game = random_game(seed)
    for _ in walk(game, seed):
        pass
    events, view = events_of_game(game.history, PUBLIC, whole_match=True), game.view(PUBLIC)
    from_turn_1 = events[next(place for place, event in enumerate(events) if event.heading) :]
    assert all(event.cause is not None for event in from_turn_1 if event.changes)
    life, in_play = Counter(), set()
    for change in (change for event in events for change in event.changes):
        if isinstance(change, FigureChange) and change.figure is Figure.LIFE:
            life[change.subject] += change.by
        elif isinstance(change, Movement) and change.way is not Way.MOVES:
            (in_play.add if change.way is Way.ENTERS else in_play.discard)(change.subject)
    assert all(summoner.printed.life + life[id] == summoner.life for id, summoner in view.summoners.items())
    assert in_play == {layer.id for card in view.constants.values() for layer in (card, *card.pile)}


def test_a_summoner_with_one_skill_to_use_opens_no_menu():
    game = position(side(summoners="cinder saltpetre", levels=(0, 0)), side(levels=(0, 0)))
    seated(game, "skills:saltpetre")
    assert game.coins(ANA) == 1


def test_a_sole_target_is_not_asked_for():
    game = position(side(hand="flare"), side("jelly-cub", levels=(0, 0)))
    sitting = seated(game)
    assert caution(sitting, "summon:flare") is None
    chosen(sitting, "summon:flare", "pay:aldo")
    assert game.graveyard(BEA) == ["jelly-cub"]


def test_a_card_that_could_only_harm_its_own_side_says_so():
    sitting = seated(position(side("jelly-cub", "flare")))
    assert caution(sitting, "summon:flare") == "Its only target is Ana's Jelly Cub."


@pytest.mark.parametrize("words", ["end-turn", "P"])
def test_ending_the_turn_says_what_it_would_waste(words):
    assert caution(seated(position(side("porter", "level"))), words) == "You have not played your Level."
    assert caution(seated(position(side("porter"))), words) == "Porter could attack."
    assert caution(seated(position(side("swift"), side("cloud-whale"))), words) is None


def test_one_key_plays_a_card_at_its_best_target_and_pays_with_the_lesser_summoner():
    game = position(side("porter", "flare"), side("steam-ram jelly-cub", levels=(0, 0)))
    sitting = seated(game)
    assert say(offered(sitting, "at-once:summon:flare").label) == "Aim at Jelly Cub: Aldo pays"
    chosen(sitting, "at-once:summon:flare")
    assert (game.graveyard(BEA), game.points(ANA)) == (["jelly-cub"], (6, 0))


def test_an_attack_that_ends_the_turn_still_offers_its_toss_and_asks_nothing_else():
    game = position(side("poltergeist", "gust", coins=1), side("ivy", levels=(0, 0)))
    sitting = seated(game, "at-once:attack:poltergeist")
    assert game.decision.kind == "gamble"
    chosen(sitting, "toss", "take:berta")
    assert (game.decision.seat, game.decision.kind) == (BEA, "restore")


def test_an_attack_that_ends_the_turn_lets_the_attacker_answer_a_trick():
    game = position(side("porter", "gust"), side("ivy", "second-wind", levels=(0, 0)))
    seated(game, "at-once:attack:porter", "summon:second-wind", "target:ivy", "pay:berta")
    assert (game.decision.seat, game.decision.kind) == (ANA, "respond")


@pytest.mark.parametrize(("always", "coins"), [(True, 0), (False, 1)])
def test_always_and_never_hold_in_the_next_game(always, coins):
    settings = Settings(open_hands=True)
    for first_game in (True, False):
        game = position(side("poltergeist", coins=1), side("ivy", levels=(0, 0)))
        sitting = chosen(Sitting(table_at(game.controller, settings=settings)), "attack:poltergeist")
        if first_game:
            sitting.form_habit(always=always)
            sitting.skip()
        assert (game.decision.kind, game.coins(ANA)) == ("take", coins)
    assert [say(habit.name) for habit in sitting.habits()] == ["Possession"]


@in_app
async def test_the_cursor_does_not_start_on_a_card_that_would_be_wasted():
    game = position(side(hand="looking-glass porter"))
    async with playing(table_at(game.controller, ["human", "greedy"])) as player:
        if player.screen.scene.covered:
            await player.press("space")
        assert player.screen.cursor == game.id("porter")


def test_a_skill_that_only_gains_a_coin_is_no_news():
    game = position(side("", "porter", summoners="cinder saltpetre", levels=(1, 0)), side(levels=(0, 0)))
    sitting = seated(game, "summon:porter", "skills:saltpetre")
    assert recap(sitting) == "New for Ana: Porter."
    assert say(sitting.scene().news.spotlight.card.title) == "Porter"
