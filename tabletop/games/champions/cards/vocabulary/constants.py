"""Constant abilities, and giving any ability to a card for a time (MC-38, MC-43). `rules/layer.py` works them out."""

from collections.abc import Sequence

from tabletop.engine.text import Text, player, text
from tabletop.games.champions.cards.vocabulary.declaring import Gift, Giving, Part
from tabletop.games.champions.cards.vocabulary.selectors import ANY_CARD, THIS, YOU, YOURS
from tabletop.games.champions.parts.pieces import Lasting, Piece
from tabletop.games.champions.printed import Keyword, Stat
from tabletop.games.champions.rules import abilities, layer
from tabletop.games.champions.rules.abilities import FIGURES, Constant, Constants, Cost
from tabletop.games.champions.rules.effects import Deed
from tabletop.games.champions.rules.grammar import Amount, Condition, Number, Selector, Use, Whom, typical, value
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Does, Until

_STAT_WEIGHTS = {Stat.ATTACK: 4.5, Stat.THWART: 4.0, Stat.DEFENSE: 3.0, Stat.HAND_SIZE: 6.0, Stat.RETALIATE: 2.5}
"""What one more is worth for the rest of a game. Any other is worth about a point of damage."""
_QUALITY_WEIGHT = 1.5


def _constant(entries: Sequence[tuple[Constants, Constant]], weight: float, words: Sequence[Text] = ()) -> Part:
    def install(key: str) -> None:
        for table, constant in entries:
            table.enter(key, constant)

    return Part(install, weight=weight, words=words, constants=[constant for _, constant in entries])


def _about(whom: Selector, when: Condition | None, amount: Amount = 1) -> Constant:
    return Constant(whom, amount, when, is_own=whom is THIS)


def gets(whom: Selector, when: Condition | None = None, **figures: Amount) -> Part:
    """`gets(YOUR_HERO, attack=1)`. The names are those of `Stat`."""
    amounts = {Stat(name): amount for name, amount in figures.items()}
    entries = [(FIGURES[stat], _about(whom, when, amount)) for stat, amount in amounts.items()]
    weight = sum(_STAT_WEIGHTS.get(stat, 1.1) * typical(amount) for stat, amount in amounts.items())
    words = [text(f"champions.bonus.{stat}", n=n) for stat, n in amounts.items() if isinstance(n, int)]
    return _constant(entries, weight, words)


def gains(whom: Selector, *qualities: Keyword | str, when: Condition | None = None) -> Part:
    """Keywords, or traits by name."""
    entries, words = [], []
    for one in qualities:
        table, kind = (abilities.KEYWORDS[one], "now") if isinstance(one, Keyword) else (abilities.TRAITS[one], "trait")
        entries.append((table, _about(whom, when)))
        words.append(text("app.word.sentence", words=text(f"champions.{kind}.{one}")))
    return _constant(entries, _QUALITY_WEIGHT * len(qualities), words)


def cannot(whom: Selector, *bans: Ban, when: Condition | None = None) -> Part:
    """`when` can ask about what would otherwise happen: its `TARGET`, its `ACTOR`, or where it `comes_from`."""
    return _constant([(abilities.BANS[ban], _about(whom, when)) for ban in bans], 0)


def blank(whom: Selector) -> Part:
    """MC-137."""
    return _constant([(abilities.BLANKS, _about(whom, None))], 0, [text("champions.bonus.blank")])


def collects(cards: Selector) -> Part:
    """Discarded from play, they go to The Collection instead (MC-158)."""
    return _constant([(abilities.COLLECTORS, _about(cards, None))], 0)


def cheaper(cards: Selector, by: Amount, when: Condition | None = None) -> Part:
    """To play. `YOURS` is a card that you would play, and `THIS` works from the hand."""
    change = -by if isinstance(by, int) else Number(lambda use: -value(by, use))
    return _constant([(FIGURES[Stat.COST], _about(cards, when, change))], typical(by))


def dearer(cards: Selector, by: int, when: Condition | None = None) -> Part:
    return cheaper(cards, -by, when)


def surcharge(whom: Selector, power: Stat, cost: Cost) -> Part:
    """An additional cost for a basic attack or thwart."""
    return _constant([(abilities.SURCHARGES[power], Constant(whom, is_own=whom is THIS, cost=cost))], -_QUALITY_WEIGHT)


def may_play(cards: Selector) -> Part:
    """`THIS` from your discards, or cards that are under one of yours (MC-135)."""
    return _constant([(abilities.PERMISSIONS, _about(cards, None))], _QUALITY_WEIGHT)


def _bestow(state: Battle, gift: Gift, piece: Piece, until: Until) -> None:
    state.add_lasting(Lasting(gift.source, gift.number, piece.id, until))


def _tell_of_gift(use: Use, part: Part, message: str) -> None:
    """It names those whom it reaches now, who may not include the card that has it."""
    cards = part.constants[0].whom.find(use) if part.words else []
    for words in part.words if cards else ():
        use.state.tell(text(message, card=[card.name for card in cards], bonus=words), *(card.id for card in cards))


def lasting(*parts: Part, on: Whom = YOU, until: Until = Until.PHASE, name: str = "bonus") -> Deed:
    """That card has the abilities until then, as if they were printed on it. So `THIS` is it, and `YOU` its player."""
    gift, message = Gift(parts), "champions.log.bonus" + ("" if until is Until.PHASE else f"-{until}")

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        for piece in pieces:
            _bestow(use.state, gift, piece, until)
            for part in parts:
                _tell_of_gift(layer.use_of(use.state, piece), part, message)
        return len(pieces)

    amounts = [one.amount for part in parts for one in part.constants if isinstance(one.amount, int)]
    return Giving(Does.BUFF, run, on, max(amounts, default=1), name=name, gift=gift)


def bonus(whom: Whom, until: Until = Until.PHASE, **figures: int) -> Deed:
    """`bonus(THIS, attack=2)`."""
    return lasting(gets(THIS, None, **figures), on=whom, until=until, name=f"more-{next(iter(figures))}")


def discount(
    amount: int, cards: Selector = ANY_CARD, whom: Whom = YOU, *, for_anyone: bool = False, until: Until = Until.PHASE
) -> Deed:
    """On the next such card that the player plays until then, or else that anyone does."""
    constant = Constant(cards if for_anyone else cards & YOURS, -amount, once=True)
    gift = Gift([_constant([(FIGURES[Stat.COST], constant)], amount)])
    message = "champions.log.discount" + ("-any" if for_anyone else "" if cards is ANY_CARD else "-some")

    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        for identity in players:
            assert identity.seat is not None
            _bestow(use.state, gift, identity, until)
            total = amount * sum(one.on == identity.id and one.source == gift.source for one in use.state.lasting)
            use.state.tell(text(message, player=player(identity.seat), n=total))
        return len(players)

    return Giving(Does.DRAW, run, whom, amount, name="discount", gift=gift)
