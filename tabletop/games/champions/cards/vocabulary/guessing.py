"""Naming the type of a deck's top card. Each option shows its odds, from the cards that the player has not seen."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, about_cards
from tabletop.engine.events import eyes_of
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.cards.vocabulary.flow import deed
from tabletop.games.champions.cards.vocabulary.player_cards import tell_of_hand
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import KINDS, Kind
from tabletop.games.champions.rules import piles
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import PHRASES
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.terms import ENCOUNTER_DECK, Does, Move, deck_of


def _percentages(use: Use, top: int) -> dict[Kind, int]:
    """For each type that the card may be, the likeliest first."""
    state, eyes, scenario = use.state, eyes_of(use.seat), SCENARIOS[use.state.scenario]
    if (card := state.cards[top]).seen & eyes:
        return {KINDS[card.face]: 100}
    unseen = (one for one in state.cards if one.owner == card.owner and not one.seen & eyes)
    deck = scenario.deck_of(state, card)
    kinds = Counter(sorted(KINDS[one.face] for one in unseen if scenario.deck_of(state, one) == deck))
    return {kind: round(100 * n / kinds.total()) for kind, n in kinds.most_common()}


async def _guess(use: Use, question: str, choices: dict[str, tuple[Text, int]]) -> str:
    options = [
        Move(id, text("champions.do.guess", what=name, chance=chance), amount=chance)
        for id, (name, chance) in choices.items()
    ]
    prompt = text(f"champions.ask.guess-{question}", card=use.printed.title)
    why_not = about_cards(PHRASES.refusing_all("buttons", "MC-42"))
    return (await unless_forced(Decision(use.seat, "choice", prompt, options, "MC-42", why_not))).id


@deed(Does.BENEFIT)
async def GUESS_TOP_CARD(use: Use, _: Sequence[Piece], amount: int) -> int:
    """Of a player's deck or the encounter deck. The card is discarded, and the step is done if the guess was right."""
    state = use.state
    seats = {deck_of(seat): seat for seat in state.team(use.seat, use.seat) if state.players[seat].deck}
    names = {id: text("champions.zone.deck", player=player(seat)) for id, seat in seats.items()}
    odds = {id: _percentages(use, state.players[seat].deck[-1]) for id, seat in seats.items()}
    names[ENCOUNTER_DECK] = text("champions.zone.encounter-deck")
    odds[ENCOUNTER_DECK] = _percentages(use, state.encounter_deck[-1])
    deck = await _guess(use, "deck", {id: (name, max(odds[id].values())) for id, name in names.items()})
    kind = Kind(await _guess(use, "kind", {kind.value: (kind.text, chance) for kind, chance in odds[deck].items()}))
    state.tell(text("champions.log.guesses", player=player(use.seat), kind=kind.text))
    use.cards = piles.discard_from_deck(state, seats[deck], 1) if deck in seats else piles.discard_encounters(state, 1)
    return use.cards[0].kind is kind


@deed(Does.BENEFIT, amount=2)
async def GUESS_YOUR_NEXT_CARD(use: Use, _: Sequence[Piece], amount: int) -> int:
    """You then look at it, where it lies. The step is done if the guess was right."""
    state, deck, who = use.state, use.state.players[use.seat].deck, player(use.seat)
    if not deck:
        return 0
    odds = _percentages(use, deck[-1])
    kind = Kind(await _guess(use, "kind", {kind.value: (kind.text, chance) for kind, chance in odds.items()}))
    state.show(top := deck[-1], state.hand_eyes(use.seat))
    is_right = state.printed(top).kind is kind
    line = text(f"champions.log.guess-{'right' if is_right else 'wrong'}", player=who)
    tell_of_hand(use, text("champions.log.guess-was", guess=line, card=state.name(top)), line)
    return is_right
