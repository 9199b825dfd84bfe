"""Where the decks come from: brought along, opened or drafted (AW-23 to AW-27). And what a hidden card might be."""

from collections.abc import Mapping, Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decision import NEEDS_HAND
from tabletop.engine.decks import Kit
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import eyes_of
from tabletop.engine.options import Options
from tabletop.engine.text import player, text
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.rules.questions import Question, always, button, card_option
from tabletop.games.awardnt.state import Match, OwnedCard, Pile, Side
from tabletop.games.awardnt.terms import PACK, PACK_SIZE, SPOTS, Format, Stage

FIRST = ("lot", "player-1", "player-2")


def set_up(chance: Chance, options: Options, kit: Kit) -> Match:
    format, sides = Format(str(options["format"])), (Side(), Side())
    cards: list[OwnedCard] = []

    def lay_out(faces: list[str], owner: int) -> list[int]:
        chance.shuffle(faces)
        cards.extend([OwnedCard(face=face, owner=owner) for face in faces])
        return list(range(len(cards) - len(faces), len(cards)))

    packs = int(str(options["packs"])) if format.uses_packs else 0
    for seat, side in enumerate(sides):
        if packs:
            side.unopened = [lay_out(fill_pack(chance, {**CARDS, **kit.own}), seat) for _ in range(packs)]
        else:
            side.library = lay_out(kit.decks[seat].faces(), seat)
    if len(sides[0].library) != len(sides[1].library):  # AW-5
        raise BadSetup(text("awardnt.deck.unequal", first=len(sides[0].library), second=len(sides[1].library)))
    own = {card.face: kit.own[card.face] for card in cards if card.face in kit.own} if kit.own else {}
    lot = chance.below(2)
    return Match.unchecked(  # The table checks it, as it does every state.
        chance=chance,
        active=lot if options["first"] == FIRST[0] else FIRST[1:].index(str(options["first"])),
        cards=cards,
        format=format,
        tapped_defenders=bool(options["tapped-defenders"]),
        own=dict(sorted(own.items())),
        packs=packs,
        stage=Stage.PACKS if packs else Stage.DEAL,
        players=sides,
        piles=[Pile() for _ in SPOTS],
    )


def fill_pack(chance: Chance, cards: Mapping[str, Printed]) -> list[str]:
    """AW-27. No card is in it twice."""
    faces = []
    for rarity, count in PACK.items():
        left = sorted(key for key, card in cards.items() if card.rarity is rarity)
        faces += [left.pop(chance.below(len(left))) for _ in range(count)]
    return faces


def _keep(state: Match, seat: int, pack: list[int], ids: Sequence[int]) -> None:
    for id in list(ids):
        pack.remove(id)
        state.cards[id].owner = seat
        state.players[seat].library.append(id)


def _look_at(state: Match, seat: int, pack: Sequence[int]) -> None:
    state.conceal(pack, but=eyes_of(seat))
    for id in pack:
        state.show(id, eyes_of(seat))


def held_pack(state: Match) -> tuple[int, list[int]]:
    """Who is next to open or to pick, and the pack that they hold.

    A draft's picks go A, B B, A A. That is the same draft as picking at once, with half the hand-overs.
    """
    first = state.players[0]
    if state.format is Format.SEALED:
        return (0, first.pack) if first.pack or first.unopened else (1, state.players[1].pack)
    made = 2 * PACK_SIZE - sum(len(side.pack) for side in state.players)
    opener = (state.packs - len(first.unopened) - 1) % 2
    return (opener + (made + 1) // 2) % 2, state.players[(opener + made) % 2].pack


async def open_sealed(state: Match) -> None:
    """One player opens their next pack, and the last one joins their deck."""
    seat, _ = held_pack(state)
    side = state.players[seat]
    prompt = text("awardnt.ask.opened" if side.pack else "awardnt.ask.unopened", n=state.packs)
    option = button("shuffle-up" if not side.unopened else "open-next" if side.pack else "open")
    await Question(
        seat, "open", prompt, [option], "AW-23", always("all-yours", "AW-23"), secret=True, pacing=NEEDS_HAND
    )
    _keep(state, seat, side.pack, side.pack)
    if side.unopened:
        side.pack = side.unopened.pop()
        _look_at(state, seat, side.pack)
        rare = max(side.pack, key=lambda id: state.facts[id].points)
        secret = text("awardnt.log.opens-this", player=player(seat), card=state.name(rare))
        state.confide(seat, secret, text("awardnt.log.opens", player=player(seat)), rare)
    elif seat == 1:
        state.stage = Stage.DEAL


async def draft(state: Match) -> None:
    """One pick."""
    if not any(side.pack for side in state.players):
        if not state.players[0].unopened:
            state.stage = Stage.DEAL
            return
        for side in state.players:
            side.pack = side.unopened.pop()
        number = state.packs - len(state.players[0].unopened)
        state.tell(text("awardnt.log.round", n=number, of=state.packs), heading=True)

    seat, pack = held_pack(state)
    _look_at(state, seat, pack)
    id = pack[0]
    if pack[1:]:
        options = [card_option(state, "pick", id, secret=True) for id in pack]
        question = Question(seat, "pick", text("awardnt.ask.pick"), options, "AW-26", always("not-in-pack", "AW-26"))
        question.secret, question.sealed, question.pacing = True, True, NEEDS_HAND
        id = (await question).card
    _keep(state, seat, pack, [id])
    secret = text(
        "awardnt.log.picks-this" if pack else "awardnt.log.last-card", player=player(seat), card=state.name(id)
    )
    state.confide(seat, secret, text("awardnt.log.picks", player=player(seat)))


_AS_IN_PACKS = [key for key, card in CARDS.items() for _ in range(PACK.get(card.rarity, 0))]
_LOYALTY = 8
"""How much likelier a hidden card of a built deck is to be of an element that the deck has shown."""


def redeal(state: Match, seat: int) -> None:
    """A player knows their own deck's list. Any other card is drawn from the built-in set."""
    eyes, pool = eyes_of(seat), _AS_IN_PACKS
    dealt = state.stage is not Stage.PACKS
    if not state.format.uses_packs:
        shown = {state.card(card.face).element for card in state.cards if card.owner != seat and card.seen & eyes}
        pool = pool + [key for key in pool if CARDS[key].element in shown] * _LOYALTY
    for card in state.cards:
        if not card.seen & eyes and not (dealt and card.owner == seat):
            card.face = state.chance.pick(pool)
    state.redeal_unseen(seat, [state.players[seat].library, state.players[seat].hand])
    vars(state).pop("facts", None)
