"""An enemy's activation: an attack or a scheme, with its boost cards and its defender (MC-19, MC-20)."""

from collections.abc import Callable, Sequence

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, about_cards
from tabletop.engine.text import Text, text
from tabletop.games.champions.printed import FRIENDS, Kind, Stat, sum_words
from tabletop.games.champions.rules import abilities, causes, damage, piles, statuses, threat, timing
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Use
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import activation_sum, figure, threshold
from tabletop.games.champions.rules.questions import PHRASES, ask_move, card_move, pause, pick, refuse
from tabletop.games.champions.state import Activation, Battle, DelayedEffect, Piece, Source
from tabletop.games.champions.terms import Does, Status


async def activate(state: Battle, enemy: Piece, seat: int) -> Activation | None:
    """It is the enemy's own doing, unless a card is making it activate."""
    with state.because(state.trace.cause or causes.of_character(enemy.face, enemy.id, None, Doing.ACTIVATION)):
        return await (enemy_scheme if state.hero(seat) is None else enemy_attack)(state, enemy, seat)


def _tell_beginning(state: Battle, line: Text, *about: int) -> None:
    """An extra activation goes on with the play of the card that gives it."""
    if (cause := state.trace.cause) is not None and cause.kind == Doing.ACTIVATION:
        state.announce(cause, line, *about)
    else:
        state.tell(line, *about)


async def activate_minions(state: Battle, seat: int, minions: Callable[[], Sequence[Piece]]) -> list[Activation]:
    """Each of `minions` activates once against `seat`, who picks the order where they differ (MC-19)."""
    done: list[Piece] = []
    activations = []
    while not state.players[seat].out:
        if not (left := [one for one in minions() if state.has(one) and all(one is not it for it in done)]):
            break
        all_alike = len({(one.face, one.damage, *one.statuses) for one in left}) == 1
        ids = [left[0].id] if all_alike else [one.id for one in left]
        prompt, foregone = text("champions.ask.minion"), _only_add_threat(state, seat, left)
        done.append(minion := state.pieces[await pick(state, seat, prompt, ids, "MC-19", foregone=foregone)])
        if (activation := await activate(state, minion, seat)) is not None:
            activations.append(activation)
    return activations


def _only_add_threat(state: Battle, seat: int, minions: Sequence[Piece]) -> bool:
    """They will scheme, and cannot complete the main scheme, so their order changes nothing."""
    scheme, added = state.main_scheme, sum(figure(state, minion, Stat.SCHEME) for minion in minions)
    return state.hero(seat) is None and scheme.threat + added < threshold(state, scheme)


async def enemy_scheme(state: Battle, enemy: Piece, seat: int) -> Activation | None:
    """None if it did not take place."""
    if statuses.spend_status(state, enemy, Status.CONFUSED):
        await pause(state, "MC-26")
        return None
    scheming = Activation(enemy, state.main_scheme, seat, first_seat=seat, is_attack=False)
    state.underway.activations.append(scheming)
    _tell_beginning(state, text("champions.log.plots", card=state.owned_name(enemy)), enemy.id, state.main_scheme_id)
    await timing.open_window(state, abilities.ENEMY_SCHEMES, scheming)
    _deal_boosts(state, scheming)
    await _turn_boosts(state, scheming)
    scheming.sum = activation_sum(state, scheming)
    state.tell(text("champions.log.sum.scheme", sum=sum_words(scheming.sum, Stat.SCHEME), n=scheming.sum.total))
    scheming.placed = await threat.place_threat(state, state.main_scheme, scheming.sum.total)
    await _finish(state, [scheming])
    return scheming


async def enemy_attack(state: Battle, enemy: Piece, seat: int, *delayed: DelayedEffect) -> Activation | None:
    """None if it did not take place."""
    if state.players[seat].out or not state.has(enemy):
        return None
    first = Activation(enemy, state.identity(seat), seat, first_seat=seat, is_attack=True, delayed=list(delayed))
    first.cancelled = statuses.spend_status(state, enemy, Status.STUNNED)
    await timing.open_window(state, abilities.WOULD_ATTACK, first)
    if first.cancelled:
        await pause(state, "MC-25")
        return None

    state.underway.activations.append(first)
    _tell_beginning(
        state, text("champions.log.attacks", card=enemy.name, target=first.target.name), enemy.id, first.target.id
    )
    await timing.open_window(state, abilities.ENEMY_ATTACKS, first)
    _deal_boosts(state, first)
    attacks = [first]
    await _defend(state, first)
    for other in first.also_attacked:
        attacks.append(one := Activation(enemy, state.identity(other), other, first_seat=other, is_attack=True))
        state.underway.activations.append(one)
        state.tell(text("champions.log.attacks", card=enemy.name, target=one.target.name), one.target.id)
        await _defend(state, one)
    await _turn_boosts(state, first)
    await _deal_attack_damage(state, [one for one in attacks if state.has(enemy) and state.has(one.target)])
    await _finish(state, attacks)
    return first


async def _deal_attack_damage(state: Battle, attacks: Sequence[Activation]) -> None:
    if not attacks:
        return
    amounts = []
    for one in attacks:
        one.sum = total = activation_sum(state, one)
        words = sum_words(total, Stat.ATTACK)
        state.tell(text("champions.log.sum.attack", sum=words, n=total.total, card=one.target.name))
        amounts.append((one.target, total.total))
    source = Source(attacks[0].enemy, attacks[0].enemy.printed, is_attack=True)
    hits = await damage.deal_damage(state, amounts, source, overkill=attacks[0].overkill)
    for index, one in enumerate(attacks):
        one.hits = [hits[index]]
    attacks[0].hits += hits[len(attacks) :]


async def _finish(state: Battle, activations: Sequence[Activation]) -> None:
    for one in activations:
        one.done = True
    await pause(state, "MC-20")
    del state.underway.activations[-len(activations) :]
    for one in activations:
        for effect in one.delayed:
            await effect(one)
        await timing.open_window(state, abilities.ENEMY_ATTACKED if one.is_attack else abilities.ENEMY_SCHEMED, one)
    await pause(state, "MC-29")


def _deal_boosts(state: Battle, activation: Activation) -> None:
    for _ in range(1 + activation.extra_boosts if activation.enemy is state.villain else 0):
        deal_boost(state, activation)


def deal_boost(state: Battle, activation: Activation) -> None:
    activation.face_down_boosts.append(piles.take_encounter(state, state.boosts))


async def _turn_boosts(state: Battle, activation: Activation) -> None:
    await pause(state, "MC-20")
    while activation.face_down_boosts and not state.players[activation.seat].out:
        piles.move(state, id := activation.face_down_boosts.pop(0), state.resolving)
        activation.turned_boosts.append(card := state.printed(id))
        if (star := BEHAVIOURS[card.key].boost) is None:
            state.tell(text("champions.log.boost", card=card.title, n=card.boost))
            await timing.show_card(state, id, "MC-20")
        else:
            with state.because(cause := causes.of_card(card.key, id, None, Doing.BOOST)):
                state.announce(cause, text("champions.log.boost-star", card=card.title, n=card.boost))
                await timing.show_card(state, id, "MC-20")
                await star(Use(state, id, activation.seat, activation))
                await pause(state, "MC-20")
        if id in state.resolving:
            piles.discard(state, id)
        if activation.target.kind is Kind.ALLY and not state.has(activation.target):
            activation.target, activation.defended = state.identity(activation.seat), False
    piles.discard(state, *activation.face_down_boosts)
    activation.face_down_boosts.clear()


def after_activation(use: Use[Activation], effect: DelayedEffect) -> None:
    """The effect waits until the activation ends, and is still put down to this card."""
    cause = use.state.trace.cause

    async def run(activation: Activation) -> None:
        with use.state.because(cause):
            await effect(activation)

    use.event.delayed.append(run)


async def _defend(state: Battle, attack: Activation) -> None:
    needs_defender = not attack.defended and not state.players[attack.seat].out
    if not needs_defender or (chosen := await _choose_defender(state, attack)) is None:
        return
    defender = state.pieces[chosen]
    assert defender.seat is not None
    defender.exhausted = attack.defended = True
    attack.target, attack.seat, attack.basic_defense = defender, defender.seat, defender.kind is Kind.HERO
    state.tell(text("champions.log.defender", card=state.owned_name(defender)), chosen)
    state.underway.announcement = None


async def _choose_defender(state: Battle, attack: Activation) -> int | None:
    """The target is asked first, and may ask a team-mate. Those who were not asked may then offer."""
    seat, own = attack.seat, _defenders(state, attack.seat)
    allies = [piece.id for piece in own if piece.kind is Kind.ALLY]
    ally_must_defend = BEHAVIOURS[attack.enemy.face].ally_must_defend and attack.enemy.seat == seat
    if allies and ally_must_defend:
        prompt = text("champions.ask.must-defend", card=attack.enemy.name)
        return await pick(state, seat, prompt, allies, "MC-30", Does.DEFEND)
    unasked = {ask_move(mate).id: mate for mate in state.order(seat)[1:] if _defenders(state, mate)}
    while own or unasked:
        option = await _ask_to_defend(state, attack, seat, [ask_move(mate) for mate in unasked.values()])
        if option.role is Role.PASS:
            break
        if option.id in unasked:
            option = await _ask_to_defend(state, attack, unasked.pop(option.id))
        if option.role is not Role.PASS:
            return option.card
    for mate in unasked.values():
        if (option := await _ask_to_defend(state, attack, mate, stop="cover")).role is not Role.PASS:
            return option.card
    return None


def _defender_objection(seat: int, piece: Piece | None) -> Refusal | None:
    if piece is None or piece.kind not in (Kind.HERO, Kind.ALLY):
        return refuse("no-defender", "MC-20")
    if piece.exhausted:
        return refuse("exhausted", "MC-13")
    return None if piece.seat == seat else refuse("not-yours", "MC-20")


def _defenders(state: Battle, seat: int) -> list[Piece]:
    return [piece for piece in state.all(FRIENDS, seat) if _defender_objection(seat, piece) is None]


def _attack_words(state: Battle, attack: Activation) -> Text:
    """Who attacks whom and, if it is an extra attack, why."""
    cause, enemy, target = state.trace.cause, attack.enemy.name, attack.target.name
    if cause is None or cause.kind == Doing.ACTIVATION:
        return text("champions.log.attacks", card=enemy, target=target)
    return text("champions.ask.extra-attack", cause=cause.name, card=enemy, target=target)


async def _ask_to_defend(
    state: Battle, attack: Activation, seat: int, asks: Sequence[Option] = (), stop: str | None = None
) -> Option:
    state.underway.announcement = None
    options: list[Option] = [
        card_move(state, "defend", piece.id, Does.DEFEND, figure(state, piece, Stat.DEFENSE))
        for piece in _defenders(state, seat)
    ]
    own = seat == attack.seat
    prompt = text(f"champions.ask.{'defend' if own else 'cover'}", attack=_attack_words(state, attack))
    options += [PHRASES.passing("no-defence" if own else "decline"), *asks]
    why_not = about_cards(lambda id: _defender_objection(seat, state.pieces.get(id)))
    return await Decision(seat, "defend", prompt, options, "MC-20", why_not, pacing=Pacing(stop=stop, attacked=True))
