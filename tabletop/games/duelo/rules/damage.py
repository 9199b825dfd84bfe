"""The Damage phase (DU-13 to DU-15). The previews and the bots use its arithmetic too."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, Protocol, TypeVar

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, Option, Refusal, Role, about_cards, series
from tabletop.engine.events import Movement, Way
from tabletop.engine.text import player, text
from tabletop.games.duelo.rules.causes import BY_COMBAT, FIGHTING, by_card, life_change
from tabletop.games.duelo.rules.match import end_game
from tabletop.games.duelo.rules.piles import leave_line
from tabletop.games.duelo.rules.questions import PHRASES, card_options
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import GRAVEYARD, Stage, life_of, owned


class Combatant(Protocol):
    @property
    def attack(self) -> int: ...
    @property
    def defence(self) -> int: ...


class _Death(NamedTuple):
    card: Fighter
    killer: Fighter
    """Of several blockers, the one with the most attack."""
    killers_seat: int


C = TypeVar("C", bound=Combatant)


def attacker_dies(attacker: Combatant, blockers: Sequence[Combatant]) -> bool:
    return attacker.defence <= sum(blocker.attack for blocker in blockers)


def forced_kills(attacker: Combatant, blockers: Sequence[C]) -> list[C] | None:
    """The blockers that die when the attack can kill all of them or none; None when its player has to split it."""
    if sum(blocker.defence for blocker in blockers) <= attacker.attack:
        return list(blockers)
    if all(blocker.defence > attacker.attack for blocker in blockers):
        return []
    return None


async def deal_damage(state: Duel) -> None:
    defender = state.players[state.defender]
    unblocked = [state.fighter(attack.attacker) for attack in state.attacks if not attack.blocked]
    damage = sum(attacker.attack for attacker in unblocked)  # DU-15
    deaths: list[_Death] = []
    for attack in state.attacks:  # Nothing moves until every split is known, since it all happens at once (DU-13).
        if not attack.blockers:
            continue
        attacker, blockers = state.fighter(attack.attacker), [state.fighter(id) for id in attack.blockers]
        if (killed := forced_kills(attacker, blockers)) is None:
            killed = await _split(state, attacker, blockers, is_moot=damage >= defender.life)
        deaths += [_Death(blocker, attacker, state.active) for blocker in killed]
        if attacker_dies(attacker, blockers):  # DU-14: an attacker goes to the graveyard after its blockers.
            deaths.append(_Death(attacker, max(blockers, key=attrgetter("attack")), state.defender))

    state.attacks = []
    with state.because(BY_COMBAT[state.active]):
        if deaths:
            _bury(state, deaths)
        if damage:
            _hit(state, unblocked, damage)
    if defender.life <= 0:  # DU-3
        end_game(state, state.active, text("duelo.end.life", player=player(state.defender)))
    else:
        state.move_to(Stage.REINFORCE)


def _bury(state: Duel, deaths: list[_Death]) -> None:
    dead = []
    for card, killer, killers_seat in deaths:
        name, owner = state.name(card.id), state.owner_of(card)
        dead.append((name, owner))
        leave_line(state, card.id)
        state.graveyard.append(card.id)
        with state.because(by_card(state, killers_seat, killer.id, FIGHTING)):
            state.record(Movement(Way.LEAVES, card.id, name, owner, None, GRAVEYARD))
    state.tell(text("duelo.log.owned.die", cards=owned(dead), n=len(dead)), GRAVEYARD)


def _hit(state: Duel, attackers: list[Fighter], damage: int) -> None:
    seat, defender = state.defender, state.players[state.defender]
    defender.life -= damage
    for attacker in attackers:
        with state.because(by_card(state, state.active, attacker.id, FIGHTING)):
            state.record(life_change(seat, -attacker.attack))
    hit = text("duelo.log.damage", player=player(seat), n=damage, life=max(defender.life, 0))
    state.tell(hit, life_of(seat), *(attacker.id for attacker in attackers))


def _are_alike(state: Duel, ids: list[int]) -> bool:
    cards = map(state.fighter, ids)
    return len({(state.printed(card.id), card.suit, *card.changes, card.returns_to) for card in cards}) == 1


async def _split(state: Duel, attacker: Fighter, blockers: list[Fighter], *, is_moot: bool) -> list[Fighter]:
    """DU-13: damage does not accumulate, so a split comes down to which blockers are dealt their whole defence.

    It `is_moot` when the unblocked attackers win the game anyway.
    """
    defences = {blocker.id: blocker.defence for blocker in blockers}
    can_spare_all = attacker.attack <= sum(defence - 1 for defence in defences.values())

    def ask(picks: list[Option]) -> Decision:
        picked = [pick.card for pick in picks]
        left = attacker.attack - sum(defences[id] for id in picked)

        def cannot_kill(id: int) -> Refusal | None:
            if id not in defences:
                return PHRASES.refusal("not-its-blocker", "DU-13", card=state.name(attacker.id))
            if defences[id] > left:
                return PHRASES.refusal("too-tough", "DU-13", card=state.name(id), defence=defences[id], n=left)
            return None

        killable = [id for id in defences if id not in picked and not cannot_kill(id)]
        options = card_options(state, "kill", killable, Role.PICK)
        if picks or can_spare_all:
            options.append(PHRASES.done("kill" if picks else "spare", len(picks)))
        prompt = text("duelo.ask.split", card=state.name(attacker.id), attack=attacker.attack, n=left)
        has_one_outcome = not killable or (len(options) == len(killable) and _are_alike(state, killable))
        pacing = FOREGONE if is_moot or has_one_outcome else ALWAYS_ASKED
        return Decision(state.active, "split", prompt, options, "DU-13", about_cards(cannot_kill), pacing=pacing)

    return [state.fighter(pick.card) for pick in await series(ask)]
