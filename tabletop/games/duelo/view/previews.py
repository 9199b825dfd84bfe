"""What public facts predict, before a player commits: who dies, the damage, a card's new attack and defence."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.engine.decision import Decision, Option
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import ACE, Change, Suit, attack_and_defence
from tabletop.games.duelo.rules.damage import attacker_dies, forced_kills
from tabletop.games.duelo.rules.questions import button_value
from tabletop.games.duelo.terms import EffectKind
from tabletop.games.duelo.view.views import AttackView, CardView, DuelView, FighterView


@dataclass
class Prediction:
    """How a combat ends if nothing more is played."""

    attacks: Sequence[AttackView]
    damage: int = 0
    dying: list[int] = field(default_factory=list)
    at_risk: list[int] = field(default_factory=list)
    """The blockers whose fate the attacker's split decides."""


def _drafted_attacks(view: DuelView, draft: Sequence[Option]) -> list[AttackView]:
    """The combat as it would stand if the half-made declaration were confirmed."""
    blocks: dict[int, int] = {}
    for option, following in zip(draft, [*draft[1:], None], strict=False):
        if option.verb == "block" and len(view.attacks) == 1:
            blocks[option.card] = view.attacks[0].attacker
        elif option.verb == "block" and following is not None:
            blocks[option.card] = following.card
    if not blocks:
        return [*view.attacks, *(AttackView(attacker=option.card) for option in draft if option.verb == "attack")]
    lined_up = {attack.attacker: [id for id in blocks if blocks[id] == attack.attacker] for attack in view.attacks}
    return [AttackView(attacker=id, blockers=tuple(ids), blocked=bool(ids)) for id, ids in lined_up.items()]


def predict_combat(view: DuelView, draft: Sequence[Option], changed: FighterView | None = None) -> Prediction:
    """`changed` stands in for the card in play that has its id."""
    fighters = view.fighters | ({changed.id: changed} if changed is not None else {})
    picked = [option.card for option in draft if option.verb == "kill"]
    prediction = Prediction(_drafted_attacks(view, draft))
    for attack in prediction.attacks:
        attacker, blockers = fighters[attack.attacker], [fighters[id] for id in attack.blockers]
        if not attack.blocked:
            prediction.damage += attacker.attack
            continue
        killed = forced_kills(attacker, blockers)
        if killed is None:
            killed = [blocker for blocker in blockers if blocker.id in picked]
            left = attacker.attack - sum(blocker.defence for blocker in killed)
            prediction.at_risk += [card.id for card in blockers if card.id not in picked and card.defence <= left]
        prediction.dying += [blocker.id for blocker in killed]
        if attacker_dies(attacker, blockers):
            prediction.dying.append(attacker.id)
    return prediction


def _changed_by(fighter: FighterView, change: Change | Suit) -> FighterView:
    suit = change if isinstance(change, Suit) else fighter.suit
    changes = fighter.changes if isinstance(change, Suit) else (*fighter.changes, change)
    attack, defence = attack_and_defence(fighter.printed.rank, suit, changes)
    return fighter.model_copy(update={"suit": suit, "changes": changes, "attack": attack, "defence": defence})


def preview(view: DuelView, decision: Decision, option: Option | None) -> Text | None:
    if option is None:
        return _describe_combat(view, predict_combat(view, decision.draft))
    card, draft, word = view.card(option.about), decision.draft, button_value(option)
    match option.verb:
        case "block" if len(view.attacks) != 1:  # Whom it blocks is not known yet.
            return None
        case "attack" | "block" | "against" | "kill":
            return _then(option.label, _describe_combat(view, predict_combat(view, [*draft, option])))
        case "boost" | "swap":
            return _describe_change(view, view.fighters[option.card], Change(option.verb))
        case "suit" if decision.kind == "new-suit":
            return _describe_change(view, view.fighters[draft[-1].card], Suit(word))
        case "effect" if (special := view.card(draft[0].about)) is not None:
            return text("duelo.preview.played", card=special.name, effect=special.printed.effect(EffectKind(word)))
        case "play" | "ace" if card is not None:
            return played_now(view, card)
        case "summon" if card is not None and card.printed.suit is not None:
            attack, defence = attack_and_defence(card.printed.rank, card.printed.suit)
            return text("duelo.preview.summon", card=card.name, attack=attack, defence=defence)
        case "pay" if card is not None and (summoned := view.card(draft[0].about)) is not None:
            way = "suit" if card.printed.suit is summoned.printed.suit else "twin"
            return text(f"duelo.preview.pay-{way}", payment=card.name, card=summoned.name)
        case "gain" if card is not None:
            return text("duelo.preview.exchange", given=view.fighters[draft[-1].card].name, gained=card.name)
    return None


def played_now(view: DuelView, card: CardView) -> Text | None:
    """What a special card in the hand would do if it were played now."""
    printed = card.printed
    if not printed.is_special or view.effect_kind is None:
        return None
    if printed.rank == ACE:
        is_free = view.effect_kind is EffectKind.COMBAT
        return text("duelo.preview.ace-free" if is_free else "duelo.preview.ace", card=card.name)
    if view.any_effect:
        return text("duelo.preview.any-effect", card=card.name)
    return text("duelo.preview.played", card=card.name, effect=printed.effect(view.effect_kind))


def _describe_change(view: DuelView, fighter: FighterView, change: Change | Suit) -> Text:
    after = _changed_by(fighter, change)
    was, now = f"{fighter.attack}/{fighter.defence}", f"{after.attack}/{after.defence}"
    becomes = text("duelo.preview.becomes", card=fighter.name, was=was, now=now)
    return _then(becomes, _describe_combat(view, predict_combat(view, (), after)))


def _then(first: Text, second: Text | None) -> Text:
    return first if second is None else text("duelo.preview.then", first=first, second=second)


def _describe_combat(view: DuelView, prediction: Prediction) -> Text | None:
    if not prediction.attacks:
        return None
    who, life = player(1 - view.active), view.players[1 - view.active].life - prediction.damage
    outcome = "no-damage" if not prediction.damage else "damage" if life > 0 else "lethal"
    said = text(f"duelo.preview.{outcome}", player=who, n=prediction.damage, life=life)
    if not view.attacks:
        return text("duelo.preview.unblocked", outcome=said)
    fighters = view.fighters
    for message, ids in (("dying", prediction.dying), ("at-risk", prediction.at_risk)):
        if ids:
            fate = text(f"duelo.preview.{message}", cards=[fighters[id].name for id in ids], n=len(ids))
            said = _then(said, fate)
    return text("duelo.preview.sentence", words=said)
