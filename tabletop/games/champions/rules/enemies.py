"""An enemy's activation: an attack or a scheme, with its boost cards and its defender (MC-19, MC-20)."""

from collections.abc import Callable, Sequence

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.printed import FRIENDS, Kind, Stat, sum_words
from tabletop.games.champions.rules.abilities import (
    ATTACKS,
    BEHAVIOURS,
    ENEMY_ATTACKED,
    ENEMY_SCHEMED,
    SCHEMES_NOW,
    WOULD_ATTACK,
    Use,
)
from tabletop.games.champions.rules.damage import deal_damage
from tabletop.games.champions.rules.figures import figure, sum_of
from tabletop.games.champions.rules.piles import discard, move, take_encounter
from tabletop.games.champions.rules.questions import ask_move, beat, card_move, no, passing, pick
from tabletop.games.champions.rules.statuses import spend_status
from tabletop.games.champions.rules.threat import place_threat
from tabletop.games.champions.rules.timing import show_card, window
from tabletop.games.champions.state import Activation, Aftermath, Battle, Piece, Source
from tabletop.games.champions.terms import Does, Status


async def activate(state: Battle, enemy: Piece, seat: int) -> Activation | None:
    return await (scheme if state.hero(seat) is None else attack)(state, enemy, seat)


async def in_chosen_order(state: Battle, seat: int, minions: Callable[[], Sequence[Piece]]) -> list[Activation]:
    """Each of `minions` activates once against `seat`, who picks the order where they differ (MC-19)."""
    done: list[Piece] = []
    activations = []
    while not state.players[seat].out:
        if not (left := [one for one in minions() if state.has(one) and all(one is not it for it in done)]):
            break
        kinds = {(one.face, one.damage, *one.statuses): one.id for one in reversed(left)}
        ids = [one.id for one in left] if len(kinds) > 1 else list(kinds.values())
        done.append(minion := state.pieces[await pick(state, seat, text("champions.ask.minion"), ids, "MC-19")])
        if (activation := await activate(state, minion, seat)) is not None:
            activations.append(activation)
    return activations


async def scheme(state: Battle, enemy: Piece, seat: int) -> Activation | None:
    """None if it did not take place."""
    if spend_status(state, enemy, Status.CONFUSED):
        await beat(state, "MC-26")
        return None
    state.moment.activations.append(plot := Activation(enemy, False, seat, seat, state.main_scheme))
    state.tell(text("champions.log.schemes", card=enemy.name), enemy.id)
    await window(state, SCHEMES_NOW, plot)
    _deal_boosts(state, plot)
    await _turn_boosts(state, plot)
    plot.sum = sum_of(state, plot)
    state.tell(text("champions.log.sum.scheme", sum=sum_words(plot.sum, Stat.SCHEME), n=plot.sum.total))
    plot.placed = await place_threat(state, state.main_scheme, plot.sum.total)
    await _finish(state, [plot])
    return plot


async def attack(state: Battle, enemy: Piece, seat: int, *afterwards: Aftermath) -> Activation | None:
    """None if it did not take place."""
    if state.players[seat].out or not state.has(enemy):
        return None
    first = Activation(enemy, True, seat, seat, state.identity(seat), afterwards=list(afterwards))
    first.over = spend_status(state, enemy, Status.STUNNED)
    await window(state, WOULD_ATTACK, first)
    if first.over:
        await beat(state, "MC-25")
        return None

    state.moment.activations.append(first)
    state.tell(text("champions.log.attack", card=enemy.name, target=first.target.name), enemy.id, first.target.id)
    await window(state, ATTACKS, first)
    _deal_boosts(state, first)
    attacks = [first]
    await _defend(state, first)
    for other in first.also:
        attacks.append(one := Activation(enemy, True, other, other, state.identity(other)))
        state.moment.activations.append(one)
        state.tell(text("champions.log.attack", card=enemy.name, target=one.target.name), one.target.id)
        await _defend(state, one)
    await _turn_boosts(state, first)
    await _strike(state, [one for one in attacks if state.has(enemy) and state.has(one.target)])
    await _finish(state, attacks)
    return first


async def _strike(state: Battle, attacks: Sequence[Activation]) -> None:
    if not attacks:
        return
    amounts = []
    for one in attacks:
        one.sum = total = sum_of(state, one)
        words = sum_words(total, Stat.ATTACK)
        state.tell(text("champions.log.sum.attack", sum=words, n=total.total, card=one.target.name))
        amounts.append((one.target, total.total))
    enemy = attacks[0].enemy
    hits = await deal_damage(state, amounts, Source(enemy, enemy.printed, attack=True), overkill=attacks[0].overkill)
    for index, one in enumerate(attacks):
        one.hits = [hits[index]]
    attacks[0].hits += hits[len(attacks) :]


async def _finish(state: Battle, activations: Sequence[Activation]) -> None:
    for one in activations:
        one.done = True
    await beat(state, "MC-20")
    del state.moment.activations[-len(activations) :]
    for one in activations:
        for delayed in one.afterwards:
            await delayed(one)
        await window(state, ENEMY_ATTACKED if one.attack else ENEMY_SCHEMED, one)
    await beat(state, "MC-29")


def _deal_boosts(state: Battle, activation: Activation) -> None:
    for _ in range(1 + activation.extra_boosts if activation.enemy is state.villain else 0):
        deal_boost(state, activation)


def deal_boost(state: Battle, activation: Activation) -> None:
    activation.boosts.append(take_encounter(state, state.boosts))


async def _turn_boosts(state: Battle, activation: Activation) -> None:
    await beat(state, "MC-20")
    while activation.boosts and not state.players[activation.seat].out:
        move(state, id := activation.boosts.pop(0), state.resolving)
        activation.turned.append(card := state.printed(id))
        state.tell(text(f"champions.log.boost{'-star' if card.star else ''}", card=card.title, n=card.boost))
        await show_card(state, id, "MC-20")
        if (star := BEHAVIOURS[card.key].boost) is not None:
            await star(Use(state, id, activation.seat, activation))
            await beat(state, "MC-20")
        if id in state.resolving:
            discard(state, id)
        if activation.target.kind is Kind.ALLY and not state.has(activation.target):
            activation.target, activation.defended = state.identity(activation.seat), False
    discard(state, *activation.boosts)
    activation.boosts.clear()


async def _defend(state: Battle, attack: Activation) -> None:
    """The target is asked first, and may ask a team-mate. Those who were not asked may then offer."""
    if attack.defended or state.players[attack.seat].out:
        return
    seat, chosen = attack.seat, None
    mates = [other for other in state.order(seat)[1:] if _defenders(state, other)]
    allies = [piece for piece in _defenders(state, seat) if piece.kind is Kind.ALLY]
    if allies and attack.enemy.seat == seat and BEHAVIOURS[attack.enemy.face].ally_must_defend:
        prompt = text("champions.ask.must-defend", card=attack.enemy.name)
        chosen = await pick(state, seat, prompt, [ally.id for ally in allies], "MC-30", Does.DEFEND)
    while chosen is None and (mates or _defenders(state, seat)):
        asks = {f"ask:{mate}": mate for mate in mates}
        option = await _defence(state, attack, seat, [ask_move(mate) for mate in mates])
        if option.id in asks:
            mates.remove(asks[option.id])
            option = await _defence(state, attack, asks[option.id])
        elif option.role is Role.PASS:
            break
        chosen = None if option.role is Role.PASS else option.card
    while chosen is None and mates:
        option = await _defence(state, attack, mates.pop(0), stop="cover")
        chosen = None if option.role is Role.PASS else option.card
    if chosen is not None:
        defender = state.pieces[chosen]
        assert defender.seat is not None
        defender.exhausted = attack.defended = True
        attack.target, attack.seat, attack.basic_defense = defender, defender.seat, defender.kind is Kind.HERO
        state.tell(text("champions.log.defends", card=defender.name), chosen)
        state.moment.latest = None


def _defenders(state: Battle, seat: int) -> list[Piece]:
    return [piece for piece in state.all((Kind.HERO, Kind.ALLY), seat) if not piece.exhausted]


def _defence(
    state: Battle, attack: Activation, seat: int, asks: Sequence[Option] = (), stop: str | None = None
) -> Decision:
    def objection(id: int) -> Refusal:
        piece = state.pieces.get(id)
        if piece is None or piece.kind not in FRIENDS or piece.kind is Kind.ALTER_EGO:
            return no("no-defender", "MC-20")
        return no("exhausted", "MC-13") if piece.exhausted else no("not-yours", "MC-20")

    state.moment.latest = None
    options: list[Option] = [
        card_move(state, "defend", piece.id, Does.DEFEND, figure(state, piece, Stat.DEFENSE))
        for piece in _defenders(state, seat)
    ]
    own = seat == attack.seat
    prompt = text(f"champions.ask.{'defend' if own else 'cover'}", card=attack.enemy.name, target=attack.target.name)
    options += [passing("no-defence" if own else "decline"), *asks]
    return Decision(
        seat, "defend", prompt, options, "MC-20", about_cards(objection), pacing=Pacing(stop, attacked=True)
    )
