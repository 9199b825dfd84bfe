"""What many players' cards do, and what they aim at."""

from collections.abc import Callable, Container

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.printed import CHARACTERS, ENEMIES, FRIENDS, IDENTITIES, SCHEMES, Kind, Printed, Stat
from tabletop.games.champions.rules import damage, piles, powers, statuses, threat
from tabletop.games.champions.rules.abilities import Amount, AnyUse, Effect, Label, Target, Use
from tabletop.games.champions.rules.events import PieceEvent, Reveal
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.questions import pick, refuse
from tabletop.games.champions.state import Activation, Damage, Piece
from tabletop.games.champions.terms import Does, Status


def in_play(
    name: str, kinds: Container[Kind], objection: Callable[[AnyUse, Piece], Refusal | None] | None = None
) -> Target:
    def among(use: AnyUse) -> list[int]:
        return [piece.id for piece in use.state.all(kinds)]

    return Target(name, among, None if objection is None else lambda use, id: objection(use, use.state.pieces[id]))


def _attack_objection(use: AnyUse, enemy: Piece) -> Refusal | None:
    return powers.attack_objection(use.state, use.seat, enemy, use.source)


def _heal_objection(use: AnyUse, piece: Piece) -> Refusal | None:
    return None if piece.damage else refuse("no-damage", "MC-15")


def _ready_objection(use: AnyUse, piece: Piece) -> Refusal | None:
    return None if piece.exhausted else refuse("ready", "MC-15")


def _draw_objection(use: AnyUse, identity: Piece) -> Refusal | None:
    return None if identity.seat is not None and use.state.players[identity.seat].deck else refuse("nothing", "MC-15")


ENEMY = in_play("enemy", ENEMIES, lambda use, enemy: powers.damage_objection(use.state, enemy, use.source))
ENEMY_TO_ATTACK = in_play("enemy", ENEMIES, _attack_objection)
MINION_TO_ATTACK = in_play("minion", (Kind.MINION,), _attack_objection)
SCHEME = in_play("scheme", SCHEMES, lambda use, scheme: threat.removal_objection(use.state, scheme))
PLAYER, PLAYER_TO_DRAW = in_play("player", IDENTITIES), in_play("player", IDENTITIES, _draw_objection)
HURT_FRIEND, HURT_CHARACTER = (
    in_play("character", FRIENDS, _heal_objection),
    in_play("character", CHARACTERS, _heal_objection),
)
YOU_HURT = Target("character", lambda use: [use.you.id], HURT_FRIEND.objection)
EXHAUSTED_ALLY = in_play("ally", (Kind.ALLY,), _ready_objection)
YOU_EXHAUSTED = Target("character", lambda use: [use.you.id], EXHAUSTED_ALLY.objection)


async def attack(use: AnyUse, amount: int | None = None, *, overkill: bool = False) -> None:
    amount = use.amount if amount is None else amount
    await powers.player_attack(use.state, use.source, use.aimed, amount, overkill=overkill)


async def deal_to(use: AnyUse, pieces: list[Piece], amount: int) -> list[Damage]:
    """Deal the same amount to each piece. It is not an attack."""
    return await damage.deal_damage(use.state, [(piece, amount) for piece in pieces], use.source)


def attacks(amount: Amount, target: Target = ENEMY_TO_ATTACK) -> Effect:
    return Effect(Does.DAMAGE, amount, target, Label.ATTACK, attack)


def deals(amount: Amount, target: Target = ENEMY) -> Effect:
    return Effect(Does.DAMAGE, amount, target, run=lambda use: deal_to(use, [use.aimed], use.amount))


def deals_to_each_enemy(amount: int) -> Effect:
    return Effect(Does.DAMAGE_EACH, amount, run=lambda use: deal_to(use, use.state.all(ENEMIES), amount))


def an_enemy_can_be_damaged(use: AnyUse) -> bool:
    return bool(ENEMY.legal(use))


def removes_threat(amount: Amount, target: Target = SCHEME) -> Effect:
    """Threat comes off a scheme. It is not a thwart (MC-34)."""
    return Effect(Does.THWART, amount, target, run=lambda use: threat.remove_threat(use.state, [use.aimed], use.amount))


def thwarts(amount: Amount) -> Effect:
    return removes_threat(amount)._replace(label=Label.THWART)


def heals(amount: int, target: Target) -> Effect:
    async def run(use: AnyUse) -> None:
        statuses.heal(use.state, use.aimed, amount)

    return Effect(Does.HEAL, amount, target, run=run)


def draws(amount: Amount, target: Target | None = None) -> Effect:
    """The player who is aimed at draws or, with no target, you do."""

    async def run(use: AnyUse) -> None:
        piles.draw(use.state, use.seat if target is None else use.aimed_seat, use.amount)

    return Effect(Does.DRAW, amount, target, run=run)


def readies(target: Target = YOU_EXHAUSTED) -> Effect:
    async def run(use: AnyUse) -> None:
        statuses.ready(use.state, use.aimed)

    return Effect(Does.READY, target=target, run=run)


def inflicts(status: Status, kinds: Container[Kind]) -> Effect:
    async def run(use: AnyUse) -> None:
        statuses.give_status(use.state, use.aimed, status)

    def objection(use: AnyUse, piece: Piece) -> Refusal | None:
        return refuse("has-status", "MC-26") if status in piece.statuses else None

    return Effect(Does.GIVE_STATUS, target=in_play("enemy", kinds, objection), run=run)


def prevents(most: int | None = None) -> Effect:
    """A (defense) interrupt to damage that would be taken."""

    def amount(use: Use[Damage]) -> int:
        return use.event.amount if most is None else min(most, use.event.amount)

    async def run(use: Use[Damage]) -> None:
        use.state.tell(text("champions.log.prevent", n=amount(use)), use.event.piece.id)
        use.event.amount -= amount(use)
        use.event.cancelled = not use.event.amount

    return Effect(Does.PREVENT_DAMAGE, amount, label=Label.DEFENSE, run=run)


async def cancel_when_revealed(use: Use[Reveal]) -> None:
    use.event.text_cancelled, use.state.underway.showing = True, None
    use.state.tell(text("champions.log.cancel", card=use.event.printed.title))


def lasts_the_phase(use: AnyUse, bonus: dict[Stat, int], stat: Stat, amount: int, on: Piece) -> None:
    bonus[stat] = bonus.get(stat, 0) + amount
    words = text(f"champions.bonus.{stat}", n=amount)
    use.state.tell(text("champions.log.bonus", card=on.name, bonus=words), on.id)


async def search_deck(use: AnyUse, wanted: Callable[[Printed], bool]) -> None:
    """Take a card from your deck into your hand, and shuffle the deck (MC-43)."""
    state, deck = use.state, use.state.players[use.seat].deck
    if found := piles.one_of_each(state, (id for id in deck if wanted(state.printed(id)))):
        deck += [piles.take_out(state, id) for id in await keep_one(use, found)]
    else:
        state.tell(text("champions.log.not-found"))
    piles.shuffle(state, deck)
    piles.reshuffle_if_empty(state, use.seat)


async def keep_one(use: AnyUse, ids: list[int]) -> list[int]:
    """You look at cards of your deck and take one. Returns the others, which are still being looked at."""
    state = use.state
    for id in ids:
        state.looking.append(piles.take_out(state, id))
        state.show(id, state.hand_eyes(use.seat))
    chosen = await pick(state, use.seat, text("champions.ask.keep", card=use.printed.title), ids, "MC-43")
    piles.to_hand(state, chosen)
    return [id for id in ids if id != chosen]


def is_aerial(use: AnyUse) -> bool:
    return figure(use.state, use.you, Stat.AERIAL) > 0


def it_is_this(use: Use[PieceEvent]) -> bool:
    return use.event.piece is use.piece


def it_is_the_host(use: Use[PieceEvent] | Use[Damage]) -> bool:
    return use.event.piece.id == use.this.host


def treachery_from_the_deck(use: Use[Reveal]) -> bool:
    return use.event.printed.kind is Kind.TREACHERY and use.event.from_deck and not use.event.text_cancelled


def your_hero_defended(use: Use[Activation]) -> bool:
    return use.event.defended and use.event.target is use.you and use.is_hero
