"""What public facts predict, before a player commits: who dies, the damage, a card's new figures."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.engine.decision import Decision, Option
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import ACE, Change, Moment, Suit, figures
from tabletop.games.duelo.rules.damage import attacker_dies, forced_kills
from tabletop.games.duelo.rules.questions import verb_of
from tabletop.games.duelo.view.views import AttackView, CardView, DuelView, FighterView


@dataclass
class Forecast:
    """How a combat ends if nothing more is played."""

    attacks: Sequence[AttackView]
    damage: int = 0
    doomed: list[int] = field(default_factory=list)
    at_risk: list[int] = field(default_factory=list)
    """Blockers whose fate the attacker's split decides."""


def drafted_attacks(view: DuelView, draft: Sequence[Option]) -> list[AttackView]:
    """The combat as it would stand if the half-made declaration were confirmed."""
    blocks: dict[int, int] = {}
    for option, following in zip(draft, [*draft[1:], None], strict=False):
        if verb_of(option) == "block" and len(view.attacks) == 1:
            blocks[option.card] = view.attacks[0].attacker
        elif verb_of(option) == "block" and following is not None:
            blocks[option.card] = following.card
    if not blocks:
        return [*view.attacks, *(AttackView(attacker=option.card) for option in draft if verb_of(option) == "attack")]
    lined_up = {attack.attacker: [id for id in blocks if blocks[id] == attack.attacker] for attack in view.attacks}
    return [AttackView(attacker=id, blockers=tuple(ids), blocked=bool(ids)) for id, ids in lined_up.items()]


def forecast(view: DuelView, draft: Sequence[Option], changed: FighterView | None = None) -> Forecast:
    """`changed` stands in for the card in play that has its id."""
    fighters = view.fighters | ({changed.id: changed} if changed is not None else {})
    picked = [option.card for option in draft if verb_of(option) == "kill"]
    result = Forecast(drafted_attacks(view, draft))
    for attack in result.attacks:
        attacker, blockers = fighters[attack.attacker], [fighters[id] for id in attack.blockers]
        if not attack.blocked:
            result.damage += attacker.attack
            continue
        killed = forced_kills(attacker, blockers)
        if killed is None:
            killed = [blocker for blocker in blockers if blocker.id in picked]
            left = attacker.attack - sum(blocker.defence for blocker in killed)
            result.at_risk += [card.id for card in blockers if card.id not in picked and card.defence <= left]
        result.doomed += [blocker.id for blocker in killed]
        if attacker_dies(attacker, blockers):
            result.doomed.append(attacker.id)
    return result


def changed_by(fighter: FighterView, change: Change | Suit) -> FighterView:
    suit = change if isinstance(change, Suit) else fighter.suit
    changes = fighter.changes if isinstance(change, Suit) else (*fighter.changes, change)
    attack, defence = figures(fighter.printed.rank, suit, changes)
    return fighter.model_copy(update={"suit": suit, "changes": changes, "attack": attack, "defence": defence})


def preview(view: DuelView, decision: Decision, option: Option | None) -> Text | None:
    if option is None:
        return _combat(view, forecast(view, decision.draft))
    card, draft, word = view.card(option.about), decision.draft, option.id.partition(":")[2]
    match verb_of(option):
        case "attack" | "against" | "kill":
            return _then(option.label, _combat(view, forecast(view, [*draft, option])))
        case "block" if len(view.attacks) == 1:
            return _then(option.label, _combat(view, forecast(view, [*draft, option])))
        case "boost" | "swap":
            return _change(view, view.fighters[option.card], Change(verb_of(option)))
        case "suit" if decision.kind == "new-suit":
            return _change(view, view.fighters[draft[-1].card], Suit(word))
        case "effect" if (special := view.card(draft[0].about)) is not None:
            return text("duelo.preview.played", card=special.name, effect=special.printed.effect(Moment(word)))
        case "play" | "ace" if card is not None:
            return played_now(view, card)
        case "summon" if card is not None and card.printed.suit is not None:
            attack, defence = figures(card.printed.rank, card.printed.suit, ())
            return text("duelo.preview.summon", card=card.name, attack=attack, defence=defence)
        case "pay" if card is not None and (summoned := view.card(draft[0].about)) is not None:
            way = "suit" if card.printed.suit is summoned.printed.suit else "twin"
            return text(f"duelo.preview.pay-{way}", payment=card.name, card=summoned.name)
        case "gain" if card is not None:
            return text("duelo.preview.exchange", given=view.fighters[draft[-1].card].name, gained=card.name)
    return None


def played_now(view: DuelView, card: CardView) -> Text | None:
    """What a special card in the hand would do at this moment."""
    printed = card.printed
    if not printed.is_special or view.moment is None:
        return None
    if printed.rank == ACE:
        return text("duelo.preview.ace-free" if view.moment is Moment.COMBAT else "duelo.preview.ace", card=card.name)
    if view.any_effect:
        return text("duelo.preview.any-effect", card=card.name)
    return text("duelo.preview.played", card=card.name, effect=printed.effect(view.moment))


def _change(view: DuelView, fighter: FighterView, change: Change | Suit) -> Text:
    after = changed_by(fighter, change)
    was, now = f"{fighter.attack}/{fighter.defence}", f"{after.attack}/{after.defence}"
    becomes = text("duelo.preview.becomes", card=fighter.name, was=was, now=now)
    return _then(becomes, _combat(view, forecast(view, (), after)))


def _then(first: Text, second: Text | None) -> Text:
    return first if second is None else text("duelo.preview.then", first=first, second=second)


def _combat(view: DuelView, result: Forecast) -> Text | None:
    if not result.attacks:
        return None
    who, life = player(1 - view.active), view.players[1 - view.active].life - result.damage
    outcome = "no-damage" if not result.damage else "damage" if life > 0 else "lethal"
    said = text(f"duelo.preview.{outcome}", player=who, n=result.damage, life=life)
    if not view.attacks:
        return text("duelo.preview.unblocked", outcome=said)
    fighters = view.fighters
    for message, ids in (("doomed", result.doomed), ("at-risk", result.at_risk)):
        if ids:
            fate = text(f"duelo.preview.{message}", cards=[fighters[id].name for id in ids], n=len(ids))
            said = _then(said, fate)
    return text("duelo.preview.sentence", words=said)
