"""What public facts predict, shown before a player commits."""

from collections.abc import Mapping
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.abilities import Action, Skill
from tabletop.games.rise.cards.catalogue import spaced
from tabletop.games.rise.cards.effects import Damage
from tabletop.games.rise.cards.keywords import ACTIVE, NAMES, Mark, meaning
from tabletop.games.rise.rules.fighters import Fight, evasion, fights_of, is_named_by_defender, predict_fights
from tabletop.games.rise.rules.questions import Attacking, Blocking, Question, Use, UseOption, opponent_in
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.counts import Reckoning
from tabletop.games.rise.view.inspector import at_a_glance, brief, skill_line, with_x
from tabletop.games.rise.view.views import ItemView, RiseView

_KEYWORDS: dict[str, Mark] = {**{mark: mark for mark in ACTIVE}, "explosion": "explosion", "pile": "assimilation"}
_DEFENDING = ("block", "against", "take")
"""The kinds of decision in which the defence is drafted."""


class CombatPreview(NamedTuple):
    fights: list[Fight]
    destroyed: set[int]
    hits: dict[int, int]
    """The damage that gets through, by attacker."""
    wounds: dict[int, int]
    """The damage that each Summoner is known to take."""
    defenders: dict[int, int]
    """Whom each attacker attacks, as far as that has been chosen."""

    def hits_on(self, seat: int) -> dict[int, int]:
        return {id: hit for id, hit in self.hits.items() if self.defenders.get(id) == seat}


def preview_combat(view: RiseView, decision: Decision | None, option: Option | None = None) -> CombatPreview:
    """The Combat as it stands, with the half-made move and then `option` made."""
    pending = [attack for attack in view.attacks if not attack.fought]
    fights, sent = [attack.fight for attack in pending], {attack.attacker: attack.sent_at for attack in pending}
    defenders = {attack.attacker: attack.defender for attack in pending}
    named = {attack.attacker: attack.summoner for attack in pending if attack.summoner is not None}
    if isinstance(decision, Attacking):
        sent, opponents = _drafted_attack(decision, option), view.opponents(view.active)
        fights = [Fight(id) for id in sent]
        defenders = {id: view.summoners[at].seat for id, at in sent.items() if at is not None}
        defenders = defenders if opponents[1:] else dict.fromkeys(sent, opponents[0])
    elif decision is not None and decision.kind in _DEFENDING and view.stage is Stage.ATTACKING:
        drafted = {fight.attacker: fight for fight in _drafted_defence(view, decision, option)}
        fights = [drafted.get(fight.attacker, fight) for fight in fights]
    destroyed, hits = predict_fights(view.constants, fights, view.dodged)
    if isinstance(decision, Blocking) and decision.kind == "take" and decision.use is not None:
        named = {id: at for id, at in named.items() if defenders[id] != decision.seat} | dict(decision.named)
        if option is not None and option.about is not None:
            named[decision.use.card] = option.card
    if option is not None and option.verb == "all-on":
        named = dict.fromkeys(hits, int(option.id.rpartition(".")[2])) | named
    combat = CombatPreview(fights, destroyed, hits, {}, defenders)
    for seat in dict.fromkeys(defenders.values()):
        combat.wounds.update(_wounds(view, seat, combat.hits_on(seat), named, sent))
    return combat


def _drafted_attack(decision: Attacking, option: Option | None) -> dict[int, int | None]:
    """Each attacker, and the Summoner that it is sent at."""
    if decision.sending:
        return {**decision.sent, **dict.fromkeys(decision.sending, None if option is None else option.card)}
    picks = decision.options if option is not None and option.id == "all" else filter(None, [option])
    return {**decision.sent, **{pick.card: None for pick in picks if pick.role is Role.PICK}}


def _drafted_defence(view: RiseView, decision: Decision, option: Option | None) -> list[Fight]:
    attackers = view.attackers_at(decision.seat)
    blocks = dict(decision.blocks) if isinstance(decision, Blocking) else {}
    blocker = decision.use if isinstance(decision, Blocking) else None
    if option is not None and option.verb == "against" and blocker is not None:
        blocks[option.card] = blocker.card
    elif option is not None and option.verb == "block":
        free = (card for card in attackers if card.id not in blocks)
        within_reach = [card.id for card in free if evasion(card, view.constants[option.card]) is None]
        blocks |= {} if within_reach[1:] else dict.fromkeys(within_reach, option.card)
    return fights_of([card.id for card in attackers], blocks)


def _wounds(
    view: RiseView, seat: int, hits: Mapping[int, int], named: Mapping[int, int], sent: Mapping[int, int | None]
) -> dict[int, int]:
    life = {summoner.id: summoner.life for summoner in view.players[seat].living}
    left = dict(life)
    for attacker, damage in hits.items():
        marks, living = view.constants[attacker].marks, [id for id in left if left[id] > 0]
        meant = sent[attacker] if "advantage" in marks else named.get(attacker)
        for id in living if "splash" in marks or not living[1:] else [id for id in living if id == meant]:
            left[id] = max(0, left[id] - damage)
    return {id: life[id] - left[id] for id in life if left[id] < life[id]}


def preview(view: RiseView, decision: Decision, option: Option | None) -> Text | None:
    if isinstance(option, UseOption):
        return _of_uses(view, decision, option)
    use = decision.use if isinstance(decision, Question) else None
    if decision.kind == "gamble" and use is not None:
        return _of_use(view, decision.seat, use)
    if decision.kind == "opponent" and use is not None:
        return _of_opponent(view, decision.seat, use, option)
    if isinstance(decision, Attacking) and decision.sending:
        return _of_sending(view, decision, option)
    spends_ether = option is not None and option.id.startswith("ether")
    if decision.kind in ("attack", *_DEFENDING) and not spends_ether:
        combat = _of_combat(view, decision.seat, preview_combat(view, decision, option))
        card = view.constants.get(option.card) if option is not None and option.about is not None else None
        return combat if card is None or combat is None else spaced([combat, *at_a_glance(card)])
    if option is not None and isinstance(decision, Question) and isinstance(option.about, int):
        return _of_choice(view, decision, option.about)
    if option is not None and option.verb == "attack":
        attacker = view.constants[option.card]
        return spaced([text("rise.preview.attacks", n=attacker.attack), brief(view, attacker)])
    if option is not None and option.about is not None:
        return None
    if decision.kind == "respond":
        return _of_item(view, view.stack[-1])
    if decision.kind == "restore" and (library := view.players[decision.seat].library) < 2:
        return text("rise.preview.library", n=library, life=2 * view.players[decision.seat].missed + 2)
    return _of_combat(view, decision.seat, preview_combat(view, decision)) if view.stage is Stage.BLOCKED else None


def _of_opponent(view: RiseView, seat: int, use: Use, option: Option | None) -> Text | None:
    if (does := _of_use(view, seat, use)) is None or option is None:
        return does
    side = view.players[other := opponent_in(option)]
    life = " + ".join(str(summoner.life) for summoner in side.living)
    return text(
        "rise.preview.opponent", player=player(other), life=life, hand=side.hand_size, stock=side.coins, text=does
    )


def _of_sending(view: RiseView, decision: Attacking, option: Option | None) -> Text | None:
    said = _of_combat(view, decision.seat, combat := preview_combat(view, decision, option))
    if said is None or option is None:
        return said
    seat, hits = view.summoners[option.card].seat, combat.hits
    is_theirs_to_name = any(is_named_by_defender(view.constants[id], hits[id]) for id in decision.sending)
    may_pass_it_on = is_theirs_to_name and view.players[seat].living[1:]
    return spaced([said, text("rise.preview.they-pick", player=player(seat))]) if may_pass_it_on else said


def _of_item(view: RiseView, item: ItemView) -> Text | None:
    """A summoned Constant is left to the stack and the spotlight, which both show it."""
    if item.kind in _KEYWORDS:
        return meaning(_KEYWORDS[item.kind])
    if item.ability is None:
        return None
    return with_x(view, item.seat, item.source.id, view.writer.ability(item.ability), [item.ability])


def _of_uses(view: RiseView, decision: Decision, option: UseOption) -> Text | None:
    card = view.card(option.uses[0].card)
    if decision.kind == "use" or card is None:
        return _of_use(view, decision.seat, option.uses[0])
    if option.verb == "skills":
        return spaced([skill_line(view, use.ability) for use in option.uses if isinstance(use.ability, Skill)])
    return brief(view, card)


def _of_use(view: RiseView, seat: int, use: Use) -> Text | None:
    said = _wording(view, use)
    return said if said is None or use.ability is None else with_x(view, seat, use.card, said, [use.ability])


def _wording(view: RiseView, use: Use) -> Text | None:
    if isinstance(use.ability, Skill):
        return text("rise.preview.skill", text=view.writer.skill(use.ability))
    if isinstance(use.ability, Action):
        return view.writer.action(use.ability, use.coins)
    if use.ability is not None:
        return view.writer.ability(use.ability)
    keyword = _KEYWORDS.get(use.kind)
    return None if keyword is None else text("rise.preview.keyword", name=NAMES[keyword], rule=meaning(keyword))


def _of_choice(view: RiseView, question: Question, id: int) -> Text | None:
    use, summoner, card = question.use, view.summoners.get(id), view.card(id)
    if summoner is not None and question.kind == "pay":
        return text("rise.preview.pay", card=summoner.name, n=summoner.points - question.amount)
    if summoner is not None and question.kind == "raise":
        said = text("rise.preview.raise", card=summoner.name, level=summoner.level + 1)
        unlocked = [skill.name.text for skill in summoner.printed.skills if skill.level == summoner.level + 1]
        return spaced([said, text("rise.preview.unlocks", names=unlocked)]) if unlocked else said
    if damage := question.amount + _damage_to_target(view, question):
        if summoner is not None:
            return _life_left(view, id, damage)
        if (struck := view.constants.get(id)) is not None and "fighter" in struck.sorts:
            verb = "kills" if damage >= struck.defence and "rooting" not in struck.marks else "hurts"
            return text(f"rise.preview.{verb}", card=struck.name, n=damage, left=struck.defence - damage)
    if card is None:
        return None
    does = _of_use(view, question.seat, use) if use is not None and question.kind in ("target", "pile") else None
    return brief(view, card) if does is None else text("rise.preview.aimed", card=card.name, text=does)


def _damage_to_target(view: RiseView, question: Question) -> int:
    if (use := question.use) is None or use.ability is None or question.kind != "target":
        return 0
    reckoning = Reckoning(view, question.seat, use.card)
    effects = reckoning.certain(use.ability.do)
    return sum(reckoning.amount(effect.amount) for effect in effects if isinstance(effect, Damage) and effect.aims)


def _life_left(view: RiseView, id: int, damage: int) -> Text:
    summoner = view.summoners[id]
    left = summoner.life - damage
    return text("rise.preview.life" if left > 0 else "rise.preview.dies", card=summoner.name, life=left)


def _part_of(view: RiseView, seat: int, combat: CombatPreview) -> CombatPreview:
    fights = [fight for fight in combat.fights if combat.defenders[fight.attacker] == seat]
    destroyed = {id for fight in fights for id in (fight.attacker, fight.blocker) if id is not None} & combat.destroyed
    wounds = {id: wound for id, wound in combat.wounds.items() if view.summoners[id].seat == seat}
    return CombatPreview(fights, destroyed, combat.hits_on(seat), wounds, combat.defenders)


def _of_combat(view: RiseView, seat: int, combat: CombatPreview) -> Text | None:
    """A defender is told of their own fights alone."""
    if is_defender := seat in combat.defenders.values():
        combat = _part_of(view, seat, combat)
    if not combat.fights:
        return None
    damage = sum(combat.hits.values())
    message = "unblocked" if view.stage is Stage.ATTACKERS else "through" if damage else "stopped"
    said = [text(f"rise.preview.{message}", n=damage)]
    each = [(other, sum(combat.hits_on(other).values())) for other in view.opponents(view.active)]
    if damage and each[1:] and not is_defender and combat.hits.keys() <= combat.defenders.keys():
        hits = [text("rise.preview.hit-on", player=player(other), n=n) for other, n in each if n]
        said = [text(f"rise.preview.{message}-each", hits=hits)]
    said += (_life_left(view, id, wound) for id, wound in combat.wounds.items())
    if combat.destroyed:
        names = [view.constants[id].name for id in sorted(combat.destroyed)]
        said.append(text("rise.preview.destroyed", cards=names, n=len(names)))
    return spaced(said)
