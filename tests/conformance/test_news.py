"""What holds for every game's events, and for the news that is made of them."""

import pytest

from tabletop.engine.decision import Shorthand
from tabletop.engine.events import EVERYONE, PUBLIC, Figure, FigureChange, Movement, Way, eyes_of
from tabletop.engine.plays import rows_of
from tabletop.games import GAMES, rules_of
from tabletop.storage.settings import Settings
from tabletop.table.news import events_of_game, news_for
from tabletop.table.sitting import Sitting
from tests.conformance.checks import CARD_GAMES, advised, position, started, walk
from tests.conformance.test_games import LONGEST_WALK, SEEDS, played, samples
from tests.scenario import say
from tests.ui.driving import table_at

HITS = (Figure.SCORE, Figure.LIFE, Figure.THREAT, Figure.DAMAGE)


@pytest.fixture(params=GAMES)
def rules(request):
    return rules_of(request.param)


def events_of(rules):
    """Of the random games, and of a sensible one, since random play may never score."""
    sensible = started(rules, 0)
    while sensible.decision is not None and sensible.position < LONGEST_WALK:
        sensible.choose(advised(sensible).id)
    games = [sensible, *(played(rules, seed) for seed in SEEDS)]
    return [event for game in games for event in events_of_game(game.history, EVERYONE, whole_match=True)]


def is_felt(change):
    if isinstance(change, FigureChange):
        return change.figure in HITS
    return isinstance(change, Movement) and change.way is Way.LEAVES


def test_every_hit_and_every_loss_has_a_cause(rules):
    felt = [event for event in events_of(rules) if any(map(is_felt, event.changes))]
    assert felt and {event.text.id for event in felt if event.cause is None} == set()


def test_every_seat_has_headings_of_its_own(rules):
    game = played(rules, 0)
    assert {event.cause.seat for event in game.log(PUBLIC) if event.heading} >= set(range(game.seats))


def test_the_log_the_news_and_the_figures_read_in_both_languages(rules):
    spotlights = phrases = 0
    for controller in samples(rules, 40):
        for viewer in (None, *range(controller.seats)):
            news = news_for(controller, controller.view(eyes := eyes_of(viewer)), eyes, viewer)
            assert all(say(phrase.whole) and say(phrase.short) for phrase in news.recap)
            if news.spotlight is not None:
                assert all(map(say, (news.spotlight.card.title, *news.spotlight.card.lines)))
                assert news.spotlight.card.lines and (viewer is None or news.spotlight.cause.seat != viewer)
            spotlights, phrases = spotlights + bool(news.spotlight), phrases + len(news.recap)
    assert phrases and (spotlights or rules.name not in CARD_GAMES)
    game = played(rules, 1)
    assert all(say(row.text) for row in rows_of(game.log(EVERYONE)))
    figures = rules.figures(game.view(PUBLIC), events_of_game(game.history, PUBLIC, whole_match=True))
    assert all(map(say, figures)) and (figures or rules.name not in CARD_GAMES)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_no_cause_is_a_card_that_is_still_hidden(game):
    controller = started(rules_of(game), 2)
    for _ in walk(controller, 2, 300):
        cards, last = controller.state.cards, controller.history.entries[-1:]
        causes = [event.cause for entry in last if not entry.used_chance for event in entry.events if event.cause]
        named = [cards[cause.subject] for cause in causes if cause.face and isinstance(cause.subject, int)]
        assert all(card.seen & PUBLIC for card in named if card.face in {cause.face for cause in causes})


def test_a_shorthand_is_legal_choices_and_is_undone_as_one_move(rules):
    for controller in samples(rules, 40):
        table = table_at(controller, settings=Settings(open_hands=True))
        before, scene = position(controller), Sitting(table).scene()
        for shorthand in [option for option in scene.ahead if isinstance(option, Shorthand) and not scene.draft][:3]:
            sitting = Sitting(table_at(controller.fork(), settings=Settings(open_hands=True)))
            sitting.choose(shorthand)
            if sitting.review is not None:
                sitting.choose(sitting.review.options[0])
            assert sitting.position > controller.position and not sitting.table.notices
            sitting.table.undo(sitting.table.plan_undo(scene.seat))
            assert position(sitting.table.controller)[:2] == before[:2]
