"""What an ability may be aimed at, and choosing it (AW-9)."""

from collections.abc import Iterator

from tabletop.engine.decision import Refusal
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.awardnt.cards.constants import Unnoticed
from tabletop.games.awardnt.cards.nouns import CreatureTarget, InGraveyard, Target
from tabletop.games.awardnt.rules import questions
from tabletop.games.awardnt.rules.figures import creatures, is_a, of_type, power
from tabletop.games.awardnt.rules.questions import PHRASES, Asker, Question, Source, chosen_spot
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import CREATURE, SPOTS, seat_at, spot_of


def _cannot_choose(state: Match, seat: int, target: CreatureTarget, spot: int) -> Refusal | None:
    """Why `seat` cannot choose the creature at `spot`, supposing that it is in the target's reach."""
    if Unnoticed in (top := state.top(spot)).traits and seat_at(spot) != seat:
        return PHRASES.refusal("unnoticed", "AW-3", card=top.name)
    if is_a(state, spot, target.type) and (target.max_power is None or power(state, spot) <= target.max_power):
        return None
    return PHRASES.refusal("wrong-target", "AW-9", target=target.noun)


def legal_targets(state: Match, source: Source, target: Target) -> Iterator[int]:
    """The spots that may be chosen or, for a target in the graveyard, the cards."""
    if isinstance(target, CreatureTarget):
        for spot in target.among.spots(source.seat, source.spot):
            if state.piles[spot].cards and _cannot_choose(state, source.seat, target, spot) is None:
                yield spot
    elif isinstance(target, InGraveyard):
        cards = of_type(state, reversed(state.players[source.seat].graveyard), target.type)
        yield from of_type(state, cards, CREATURE) if source.ability.revives else cards


async def choose_target(state: Match, source: Source, target: Target, asker: Asker) -> list[int]:
    """The cards of what is chosen. A triggered ability with only one legal target takes it unasked."""

    def objection(subject: Subject) -> Refusal:
        spot, refusal = spot_of(subject), None
        if isinstance(target, CreatureTarget) and spot in creatures(state, SPOTS):
            refusal = _cannot_choose(state, source.seat, target, spot)
        return refusal or PHRASES.refusal("wrong-target", "AW-9", target=target.noun)

    option_for = questions.card_option if isinstance(target, InGraveyard) else questions.creature_option
    options = [option_for(state, "target", one) for one in legal_targets(state, source, target)]
    chosen = options[0]
    if options[1:] or source.ability.when is None:
        prompt = text("awardnt.ask.target", card=source.card.name, target=target.noun)
        question = Question(source.seat, "target", prompt, options, "AW-9", objection)
        question.ability, question.spot = source.ability, source.spot
        chosen = await asker.put(question, foregone=not options[1:])
    return [chosen.card] if isinstance(target, InGraveyard) else state.piles[chosen_spot(chosen)].cards.copy()
