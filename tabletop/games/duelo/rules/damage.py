"""The Damage phase (DU-13 to DU-15). The previews and the bots use its arithmetic too."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from tabletop.engine.decision import Decision, Option, Refusal, Role, about_cards, series
from tabletop.engine.text import player, text
from tabletop.games.duelo.rules.match import end_game
from tabletop.games.duelo.rules.piles import leave_line
from tabletop.games.duelo.rules.questions import PHRASES, card_options
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import GRAVEYARD, Stage, life_of


class Combatant(Protocol):
    @property
    def attack(self) -> int: ...
    @property
    def defence(self) -> int: ...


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
    dead: list[int] = []
    unblocked: list[Fighter] = []
    for attack in state.attacks:  # Nothing moves until every split is known, since it all happens at once (DU-13).
        attacker, blockers = state.fighter(attack.attacker), [state.fighter(id) for id in attack.blockers]
        if not attack.blocked:
            unblocked.append(attacker)
            continue
        killed = forced_kills(attacker, blockers)
        dead += await _split(state, attacker, blockers) if killed is None else [blocker.id for blocker in killed]
        if attacker_dies(attacker, blockers):
            dead.append(attacker.id)  # DU-14: an attacker goes to the graveyard after its blockers.

    state.attacks = []
    for id in dead:
        leave_line(state, id)
        state.graveyard.append(id)
    if dead:
        state.tell(text("duelo.log.die", cards=state.names(dead), n=len(dead)), GRAVEYARD)

    defender = state.players[state.defender]
    if damage := sum(attacker.attack for attacker in unblocked):  # DU-15
        defender.life -= damage
        hit = text("duelo.log.damage", player=player(state.defender), n=damage, life=max(defender.life, 0))
        state.tell(hit, life_of(state.defender), *(attacker.id for attacker in unblocked))
    if defender.life <= 0:  # DU-3
        end_game(state, state.active, text("duelo.end.life", player=player(state.defender)))
    else:
        state.move_to(Stage.REINFORCE)


async def _split(state: Duel, attacker: Fighter, blockers: list[Fighter]) -> list[int]:
    """DU-13: damage does not accumulate, so a split comes down to which blockers are dealt their whole defence."""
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
        return Decision(state.active, "split", prompt, options, "DU-13", about_cards(cannot_kill))

    return [pick.card for pick in await series(ask)]
