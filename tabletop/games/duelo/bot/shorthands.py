"""One key for several choices: a card with its payment or its target, and a combat with the passes that follow it."""

from collections.abc import Iterator, Sequence

from tabletop.engine.decision import Decision, Option, Shorthand
from tabletop.engine.text import Text, text
from tabletop.games.duelo.bot.heuristics import Greedy
from tabletop.games.duelo.bot.position import from_view
from tabletop.games.duelo.cards.deck import JOKER, KNIGHT
from tabletop.games.duelo.rules.questions import PHRASES
from tabletop.games.duelo.terms import EffectKind, Stage
from tabletop.games.duelo.view.aims import aims, payments
from tabletop.games.duelo.view.previews import predict_combat
from tabletop.games.duelo.view.views import CardView, DuelView


def shorthands(view: DuelView, decision: Decision, options: Sequence[Option]) -> list[Shorthand]:
    if decision.kind not in ("window", "attack", "block"):
        return []
    buttons = _for_attacker if decision.seat == view.active else _for_defender
    adviser = Greedy(from_view(view, decision.seat), decision)
    cards = (_for_card(view, adviser, option) for option in options if option.verb in ("summon", "play"))
    return [*buttons(view, decision, options), *filter(None, cards)]


def _for_attacker(view: DuelView, decision: Decision, options: Sequence[Option]) -> Iterator[Shorthand]:
    """None is offered while a summon is, so that no key skips the turn's summon."""
    attackers = [option.id for option in options if option.verb == "attack"]
    if view.stage is Stage.REINFORCE or any(option.verb == "summon" for option in options):
        return
    if decision.draft:
        yield _ending_the_turn("attack-end", ["done"])
    elif attackers:
        steps = [*attackers, "done"]
        yield _ending_the_turn("attack-all-end", steps, len(attackers))
        yield Shorthand("attack-all", text("duelo.shorthand.attack-all", n=len(attackers)), steps=steps)
    else:
        yield _ending_the_turn("end-turn", ["pass"])


def _ending_the_turn(id: str, steps: Sequence[str], attackers: int = 0) -> Shorthand:
    label = text(f"duelo.shorthand.{id}", n=attackers)
    return Shorthand(id, label, steps=steps, then_passes=True, until_answered=True)


def _for_defender(view: DuelView, decision: Decision, options: Sequence[Option]) -> Iterator[Shorthand]:
    """DU-18: it passes in the defender's own window only, so they are asked again if the attacker plays a card."""
    if decision.kind != "block" or not view.players[decision.seat].hand_size:
        return
    if decision.draft:
        yield Shorthand("block-pass", text("duelo.shorthand.block-pass"), steps=["done", "pass"])
    else:
        label = text("duelo.shorthand.take-damage", n=predict_combat(view, ()).damage)
        yield Shorthand("take-damage", label, steps=["pass", "pass"])


def _for_card(view: DuelView, adviser: Greedy, option: Option) -> Shorthand | None:
    """With the payment or the targets that the cursor would start on. None if there is nothing to choose between."""
    card, seat, kind = view.card(option.about), adviser.decision.seat, view.only_effect
    assert card is not None
    rank = card.printed.rank
    choices: Sequence[Sequence[CardView]]
    if option.verb == "summon":
        verbs, choices = ["pay"], [payments(view, seat, card)]
    elif kind is EffectKind.UPGRADE and rank != JOKER:
        verbs, choices = ["swap" if rank == KNIGHT else "boost"], aims(view, seat, card, kind)
    elif kind is EffectKind.COMBAT and rank == KNIGHT:
        verbs, choices = ["give", "gain"], aims(view, seat, card, kind)
    else:
        return None
    if not any(cards[1:] for cards in choices):
        return None
    picks = [
        max((PHRASES.card_option(verb, one.id, one.face, one.name) for one in cards), key=adviser.score)
        for verb, cards in zip(verbs, choices, strict=True)
    ]
    label = _label(view, card, picks)
    return Shorthand(f"at-once:{card.id}", label, card.id, secret=True, steps=[step.id for step in (option, *picks)])


def _label(view: DuelView, card: CardView, picks: Sequence[Option]) -> Text:
    first, last = view.card(picks[0].about), view.card(picks[-1].about)
    assert first is not None and last is not None
    verb = picks[0].verb
    target = view.owned(last.id) if verb in ("boost", "swap") else last.name
    return text(f"duelo.shorthand.{verb}", card=card.name, given=first.name, target=target)
