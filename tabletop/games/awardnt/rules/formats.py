"""Where the decks come from: brought along, opened or drafted (AW-23 to AW-27). And what a hidden card might be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from tabletop.engine.chance import Chance
from tabletop.engine.decision import NEEDS_HAND
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import eyes_of
from tabletop.engine.options import Options
from tabletop.engine.packs import YOUR_DECK
from tabletop.engine.text import player, text
from tabletop.games.awardnt.cards.collection import COLLECTION
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.rules.questions import PHRASES, Question, card_option
from tabletop.games.awardnt.rules.telling import PICKING
from tabletop.games.awardnt.state import Match, OwnedCard, Pile, Side
from tabletop.games.awardnt.terms import PACK, PACK_SIZE, POINTS, SPOTS, Element, Format, Stage

FIRST_PLAYER = {"lot": None, "player-1": 0, "player-2": 1}
"""The seat that starts, by the value of the option `first`."""
_RULES = {Format.SEALED: "AW-23", Format.DRAFT: "AW-26"}
_LIKELIER_IF_SHOWN = 8
"""How much likelier a redeal makes it that a hidden card of a built deck is of an element that the deck has shown."""


def set_up(chance: Chance, options: Options, kit: Kit) -> Match:
    format, sides = Format(str(options["format"])), (Side(), Side())
    cards: list[OwnedCard] = []

    def lay_out(faces: list[str], owner: int) -> list[int]:
        chance.shuffle(faces)
        cards.extend([OwnedCard(face=face, owner=owner) for face in faces])
        return list(range(len(cards) - len(faces), len(cards)))

    packs = int(str(options["packs"])) if format.uses_packs and not kit.decks else 0
    for seat, side in enumerate(sides):
        if packs:
            side.unopened = [lay_out(open_pack(chance, kit.own), seat) for _ in range(packs)]
        else:
            side.library = lay_out(kit.decks[seat].faces(), seat)
    if len(sides[0].library) != len(sides[1].library):  # AW-5
        raise BadSetup(text("awardnt.deck.unequal", first=len(sides[0].library), second=len(sides[1].library)))
    own = {card.face: kit.own[card.face] for card in cards if card.face in kit.own}
    first = kit.starter(chance, 2, FIRST_PLAYER[str(options["first"])])
    return Match(
        chance=chance,
        active=first,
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
    """The faces of one pack (AW-27), in which no card comes twice."""
    faces = []
    for rarity, count in PACK.items():
        left = sorted(key for key, card in cards.items() if card.rarity is rarity)
        faces += [left.pop(chance.below(len(left))) for _ in range(count)]
    return faces


def open_pack(chance: Chance, own: Mapping[str, Printed]) -> list[str]:
    return fill_pack(chance, {**CARDS, **own})


def made_decks(state: Match) -> Kit:
    def deck(seat: int) -> Deck:
        is_whole = state.stage is not Stage.PACKS or len(state.players[seat].library) == len(state.cards) // 2
        faces = Counter(card.face for card in state.cards if is_whole and card.owner == seat)
        return Deck(text(f"awardnt.deck.from-{state.format}"), dict(faces))

    return Kit([deck(0), deck(1)], state.own)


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
    """Who is next to open, to pick or to see their deck, and the pack that they hold.

    A draft's picks go A, B B, A A. That is the same draft as picking at once, with half the hand-overs.
    """
    if state.yet_to_see:
        return state.yet_to_see[0], []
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
    option = PHRASES.button("see-deck" if not side.unopened else "open-next" if side.pack else "open")
    objection = PHRASES.refusing_all("all-yours", "AW-23")
    await Question(seat, "open", prompt, [option], "AW-23", objection, secret=True, pacing=NEEDS_HAND)
    _keep(state, seat, side.pack, side.pack)
    if side.unopened:
        side.pack = side.unopened.pop()
        _look_at(state, seat, side.pack)
        gold = max(side.pack, key=lambda id: POINTS[state.card(id).rarity])
        secret = text("awardnt.log.opens-this", player=player(seat), card=state.card(gold).name)
        with state.because(PICKING[seat]):
            state.confide(seat, secret, text("awardnt.log.opens", player=player(seat)), gold)
    else:
        state.yet_to_see = [seat]


async def draft(state: Match) -> None:
    """One pick, after opening the next packs if the last are empty. A pack's last card is taken unasked."""
    if not any(side.pack for side in state.players):
        if not state.players[0].unopened:
            at_keyboard = state.packs % 2  # Whoever did not open the last round made its last pick.
            state.yet_to_see = [at_keyboard, 1 - at_keyboard]
            return
        for side in state.players:
            side.pack = side.unopened.pop()
        number = state.packs - len(state.players[0].unopened)
        state.head(text("awardnt.log.round", n=number, of=state.packs), None)

    seat, pack = held_pack(state)
    _look_at(state, seat, pack)
    id = pack[0]
    if pack[1:]:
        options = [card_option(state, "pick", id, secret=True) for id in pack]
        prompt, objection = text("awardnt.ask.pick"), PHRASES.refusing_all("not-in-pack", "AW-26")
        ask = Question(seat, "pick", prompt, options, "AW-26", objection, secret=True, sealed=True, pacing=NEEDS_HAND)
        id = (await ask).card
    _keep(state, seat, pack, [id])
    secret = text(f"awardnt.log.{'picks-this' if pack else 'last-card'}", player=player(seat), card=state.card(id).name)
    with state.because(PICKING[seat]):
        state.confide(seat, secret, text("awardnt.log.picks", player=player(seat)))


async def see_deck(state: Match) -> None:
    """A player looks their whole deck over. After the last of them comes the deal."""
    seat, options = state.yet_to_see[0], [PHRASES.button("shuffle-up")]
    prompt, objection = (
        text("awardnt.ask.your-deck"),
        PHRASES.refusing_all("deck-is-made", rule := _RULES[state.format]),
    )
    await Question(seat, YOUR_DECK, prompt, options, rule, objection, secret=True, pacing=NEEDS_HAND)
    del state.yet_to_see[0]
    if not (state.yet_to_see or state.players[1].unopened):
        state.stage = Stage.DEAL


def redeal(state: Match, seat: int) -> None:
    """A player knows their own deck's list. The other's is taken for a ready deck, as long as one fits."""
    eyes, dealt = eyes_of(seat), state.stage is not Stage.PACKS
    hidden = [card for card in state.cards if not (card.seen & eyes or (dealt and card.owner == seat))]
    shown = Counter(card.face for card in state.cards if card.owner != seat and card.seen & eyes)
    if not state.format.uses_packs and (rests := COLLECTION.ready_rests(shown, len(hidden))):
        state.chance.shuffle(faces := state.chance.pick(rests))
    else:
        elements = frozenset(() if state.format.uses_packs else (state.facts[face].element for face in shown))
        faces = [state.chance.pick(_pool(elements)) for _ in hidden]
    for card, face in zip(hidden, faces, strict=True):
        card.face = face
    state.redeal_unseen(seat, [state.players[seat].library, state.players[seat].hand])


@cache
def _pool(likelier: frozenset[Element]) -> list[str]:
    """The built-in cards, weighted as in packs."""
    pool = [key for key, card in CARDS.items() for _ in range(PACK.get(card.rarity, 0))]
    return pool + [key for key in pool if CARDS[key].element in likelier] * _LIKELIER_IF_SHOWN
