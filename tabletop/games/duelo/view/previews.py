"""What public facts predict, before a player commits: who dies, the damage, a card's new attack and defence."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.engine.decision import Decision, Option, Shorthand
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import ACE, JOKER, KNIGHT, Change, Suit, attack_and_defence
from tabletop.games.duelo.rules.damage import attacker_dies, forced_kills
from tabletop.games.duelo.rules.questions import button_value
from tabletop.games.duelo.terms import EffectKind
from tabletop.games.duelo.view.aims import aims, payments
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
    if isinstance(option, Shorthand):
        return _describe_shorthand(view, decision, option)
    card, draft, word = view.card(option.about), decision.draft, button_value(option)
    match option.verb:
        case "block" if len(view.attacks) != 1:  # Whom it blocks is not known yet.
            return None
        case "attack" | "block" | "against" | "kill":
            return _then(option.label, _describe_combat(view, predict_combat(view, [*draft, option])))
        case "pass" if decision.kind == "block" and view.players[decision.seat].hand_size:
            return _before(_describe_combat(view, predict_combat(view, ())), text("duelo.preview.upgrade-first"))
        case "boost" | "swap":
            return _describe_change(view, view.fighters[option.card], Change(option.verb))
        case "suit" if decision.kind == "new-suit":
            return _describe_change(view, view.fighters[draft[-1].card], Suit(word))
        case "effect" if (special := view.card(draft[0].about)) is not None:
            return _describe_play(view, decision.seat, special, EffectKind(word))
        case "play" if card is not None and view.only_effect is not None:
            return _describe_play(view, decision.seat, card, view.only_effect)
        case "play" | "ace" if card is not None:
            return played_now(view, card)
        case "summon" if card is not None:
            return _describe_summon(view, decision.seat, card)
        case "pay" if card is not None and (summoned := view.card(draft[0].about)) is not None:
            way = "suit" if card.printed.suit is summoned.printed.suit else "twin"
            return text(f"duelo.preview.pay-{way}", payment=card.name, card=summoned.name)
        case "give" if card is not None:
            opposing = [other for other in view.players[1 - decision.seat].line if not other.is_held]
            return None if opposing[1:] else text("duelo.preview.exchange", given=card.name, gained=opposing[0].name)
        case "gain" if card is not None:
            return text("duelo.preview.exchange", given=view.fighters[draft[-1].card].name, gained=card.name)
    return None


def _describe_shorthand(view: DuelView, decision: Decision, shorthand: Shorthand) -> Text | None:
    if shorthand.about is not None:
        return None
    able = [card for card in view.players[view.active].line if not (card.tapped or card.sick)]
    attack_all = [Option("attack", card.name, card.id) for card in able if shorthand.id.startswith("attack-all")]
    outcome = _describe_combat(view, predict_combat(view, [*decision.draft, *attack_all]))
    if shorthand.until_answered:
        return _before(outcome, text("duelo.preview.until-answered", player=player(1 - decision.seat)))
    return outcome if attack_all else _before(outcome, text("duelo.preview.no-special"))


def _describe_summon(view: DuelView, seat: int, card: CardView) -> Text:
    """The only payment is made without asking, so it is named."""
    assert card.printed.suit is not None
    attack, defence = attack_and_defence(card.printed.rank, card.printed.suit)
    first, *others = payments(view, seat, card)
    message = "duelo.preview.summon" if others else "duelo.preview.summon-for"
    return text(message, card=card.name, attack=attack, defence=defence, payment=first.name)


def _describe_play(view: DuelView, seat: int, card: CardView, kind: EffectKind) -> Text:
    """Targets that leave nothing to choose are taken without asking, so they are named."""
    played = text("duelo.preview.played", card=card.name, effect=card.printed.effect(kind))
    choices, rank = aims(view, seat, card, kind), card.printed.rank
    takes_two = kind is EffectKind.GRAVEYARD and rank not in (KNIGHT, JOKER)
    in_hand = kind is EffectKind.DRAW
    counts = [len({target.face for target in cards}) if in_hand else len(cards) for cards in choices]
    if not choices or max(counts) > 1 + takes_two:
        return played
    targets = [target for cards in choices for target in cards][: 1 if in_hand else None]
    if kind is EffectKind.UPGRADE and rank != JOKER:
        change = Change.SWAP if rank == KNIGHT else Change.BOOST
        return _before(played, _describe_change(view, view.fighters[targets[0].id], change))
    return _before(played, text("duelo.preview.only", cards=[target.name for target in targets]))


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
    becomes = text("duelo.preview.becomes", card=view.owned(fighter.id), was=was, now=now)
    return _then(becomes, _describe_combat(view, predict_combat(view, (), after)))


def _before(sentence: Text | None, last: Text) -> Text:
    return last if sentence is None else text("duelo.preview.before", first=sentence, second=last)


def _then(first: Text, second: Text | None) -> Text:
    return (
        text("duelo.preview.sentence", words=first)
        if second is None
        else text("duelo.preview.then", first=first, second=second)
    )


def _describe_combat(view: DuelView, prediction: Prediction) -> Text | None:
    if not prediction.attacks:
        return None
    who, life = player(1 - view.active), view.players[1 - view.active].life - prediction.damage
    outcome = "no-damage" if not prediction.damage else "damage" if life > 0 else "lethal"
    said = text(f"duelo.preview.{outcome}", player=who, n=prediction.damage, life=life)
    if not view.attacks:
        return text("duelo.preview.unblocked", outcome=said)
    for message, ids in (("dying", prediction.dying), ("at-risk", prediction.at_risk)):
        if ids:
            fate = text(f"duelo.preview.{message}", cards=view.owned(*ids), n=len(ids))
            said = _then(said, fate)
    return text("duelo.preview.sentence", words=said)
