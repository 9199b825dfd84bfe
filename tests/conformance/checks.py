"""Seeded random play, and what must hold at any position of any game."""

from tabletop.engine.cards import CardState
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import dump
from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import PUBLIC, eyes_of
from tabletop.engine.options import DecksOption
from tabletop.games import GAMES, rules_of
from tests.scenario import say

MOST_CHOICES = 50_000
CARD_GAMES = [game for game in GAMES if issubclass(rules_of(game).state_type, CardState)]


def varied_options(rules, seed):
    """The defaults for seed 0; then every value of every option in turn, with any of the ready decks."""
    chance, options = Chance.seeded(seed, 2), {}
    for place, option in enumerate(rules.options if seed else ()):
        if isinstance(option, DecksOption):
            decks = list(rules.collection.ready)
            chance.shuffle(decks)
            options[option.key] = decks[: option.least + seed % (option.most - option.least + 1)]
        else:
            options[option.key] = chance.pick(option.values) if place else option.values[seed % len(option.values)]
    return options


def started(rules, seed):
    for attempt in range(20):
        try:
            return Controller.new(rules, seed, varied_options(rules, seed + 120 * attempt))
        except BadSetup:  # Not every pair of decks can be played together.
            continue
    raise AssertionError("no set-up is accepted")


def walk(controller, seed, limit=MOST_CHOICES):
    """Plays at random, and yields before each choice."""
    chance = Chance.seeded(seed, 1)
    for _ in range(limit):
        if controller.decision is None:
            return
        yield controller
        controller.choose(chance.pick(controller.decision.options).id)


def advised(controller):
    decision = controller.decision
    if not decision.options[1:]:
        return decision.options[0]
    return controller.rules.advise(controller.view(eyes_of(decision.seat)), decision)


def mid_game(game, choices=90):
    """Simulated greedy play, as far as a decision with several options. The board is as full as it got."""
    controller = started(rules_of(game), 0)
    fullest = (0, 0)
    while controller.decision is not None and controller.position < choices:
        if controller.decision.options[2:] and not controller.decision.draft:
            fullest = max(fullest, (len(controller.view(PUBLIC).model_dump_json()), controller.position))
        controller.choose(advised(controller).id)
    controller.rewind(fullest[1])
    return controller


def onlookers(controller):
    return [*map(eyes_of, range(controller.seats)), PUBLIC]


def knowledge(controller, eyes):
    return controller.view(eyes), [event for _, event in controller.history.told(eyes)]


def question(decision):
    return decision and (decision.seat, decision.prompt, [(option.id, option.label) for option in decision.options])


def position(controller):
    return dump(controller.state), question(controller.decision), controller.log(PUBLIC), controller.log(eyes_of(0))


def check_words(controller, pages, subjects):
    """All that can be said here exists in both languages, and cites a page. `subjects` grows as the game goes."""
    rules, decision = controller.rules, controller.decision
    view = controller.view(eyes_of(decision.seat))
    assert decision.rule in pages
    subjects.update(dict.fromkeys(option.about for option in decision.options if option.about is not None))
    messages = [decision.prompt, rules.score(view), rules.preview(view, decision, None)]
    messages += [*rules.describe(view), *rules.describe_hand(view, decision.seat)]
    for option in [
        *decision.options[:15],
        *decision.options[-3:],
        *(decision.pacing.ahead() if decision.pacing.ahead else ()),
        *(decision.pacing.shorthands() if decision.pacing.shorthands else ()),
    ]:
        messages += [option.label, rules.preview(view, decision, option), rules.caution(view, decision, option)]
    for motion in controller.motions(decision.seat):
        messages += [motion.label, motion.question]
    for subject in list(subjects)[-25:]:
        if (sheet := rules.inspect(view, subject)) is None:
            continue
        assert sheet.entry in pages
        messages += [sheet.title, sheet.brief, *sheet.lines]
        unlit = all(option.about != subject for option in (*decision.options, *decision.draft))
        if unlit and decision.objection and (refusal := decision.objection(subject)):
            assert refusal.rule in pages
            messages.append(refusal.reason)
    for message in filter(None, messages):
        say(message)
