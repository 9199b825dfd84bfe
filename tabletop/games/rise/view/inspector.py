"""All that a view says of a card, a Summoner, a zone or an item on the stack."""

from collections.abc import Iterable
from typing import Literal

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, joined, player, text
from tabletop.games.rise.cards.abilities import Ability, Skill
from tabletop.games.rise.cards.catalogue import heading, spaced
from tabletop.games.rise.cards.effects import Effect
from tabletop.games.rise.cards.keywords import ACTIVE, NAMES, TYPES_ONLY, Mark, in_order, meaning
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import Count
from tabletop.games.rise.terms import PHASE_OF, ZONES, ZoneName, zone_of
from tabletop.games.rise.view.counts import Reckoning
from tabletop.games.rise.view.views import CardView, ConstantView, ItemView, RiseView, SummonerView

_ZONE_RULES = {"ether": "RI-11", "stock": "RI-10", "library": "RI-6"}


def inspect(view: RiseView, subject: Subject) -> Sheet | None:
    for seat in range(len(view.players)):
        for zone in ZONES:
            if subject == zone_of(zone, seat):
                return _zone(view, zone, seat)
    item = next((item for item in view.stack if item.subject == subject), None)
    if item is not None and item.kind != "summon":
        lines = [_on_the_stack(item), *([] if item.ability is None else [view.writer.ability(item.ability)])]
        return Sheet(item.name, lines, "RI-19", spaced(lines))
    if (card := view.card(subject)) is None:
        return None
    if isinstance(card, SummonerView):
        return Sheet(card.name, _summoner(view, card), card.face, brief(view, card))

    in_play = card if isinstance(card, ConstantView) else None
    acts_as, marks = (
        (card.printed, in_order(card.printed.marks)) if in_play is None else (in_play.acts_as, in_play.marks)
    )
    lines = [heading(card.printed), *([] if item is None else [_on_the_stack(item)])]
    lines += [*([] if in_play is None else _figures(in_play)), *_rules(view, card)]
    tones: dict[int, Literal["blue", "red"]] = {}
    for mark in marks:
        if mark not in TYPES_ONLY:
            tones[len(lines)] = "red" if mark in ACTIVE else "blue"
        lines.append(_keyword(mark, acts_as))
    if in_play is not None:
        lines += _status(view, in_play)
    elif card.printed.flavour is not None:
        lines.append(text("rise.line.flavour", words=card.printed.flavour.text))
    return Sheet(card.name, lines, card.face, brief(view, card), tones)


def _keyword(mark: Mark, card: Printed) -> Text:
    if mark in card.active:
        return text("rise.sheet.active", name=NAMES[mark], n=card.active[mark], rule=meaning(mark))
    return meaning(mark) if mark in TYPES_ONLY else text("rise.sheet.passive", name=NAMES[mark], rule=meaning(mark))


def _on_the_stack(item: ItemView) -> Text:
    said = _its_target(item)
    return said if item.opponent is None else spaced([said, text("rise.detail.opponent", player=player(item.opponent))])


def _its_target(item: ItemView) -> Text:
    if item.target is not None:
        return text("rise.sheet.stacked-at", player=player(item.seat), target=item.target.name)
    return text("rise.sheet.stacked-lost" if item.aimed else "rise.sheet.stacked", player=player(item.seat))


def _rules(view: RiseView, card: CardView) -> list[Text]:
    """The card's text, as it is now."""
    writer = view.writer
    if not isinstance(card, ConstantView):
        return writer.rules(card.printed)
    if "shadow" in card.marks:
        return []
    lines = writer.rules(card.acts_as, actions=False)
    for held in card.actions:
        line = writer.action(held.action, held.coins)
        spent = held.used >= held.action.uses and "multi-target" not in card.marks
        lines.append(spaced([line, text("rise.sheet.used")]) if spent else line)
    for disease in card.diseases:
        lines.append(text("rise.sheet.infected", disease=disease.title, text=spaced(writer.effects(disease))))
    return lines


def _figures(card: ConstantView) -> list[Text]:
    """Where each changed number comes from."""
    lines = [] if card.acts_as is card.printed else [text("rise.sheet.copying", card=card.acts_as.title)]
    if "fighter" in card.sorts and (card.steps or lines):
        printed = f"{card.acts_as.attack}/{card.acts_as.defence}"
        lines.append(text("rise.sheet.figures", now=f"{card.attack}/{card.defence}", printed=printed))
        for step in card.steps:
            lines.append(text(f"rise.sheet.step.{step.kind}", by=f"{step.attack:+}/{step.defence:+}", cause=step.cause))
    return lines


def _status(view: RiseView, card: ConstantView) -> list[Text]:
    lines = [text("rise.sheet.granted", name=NAMES[mark], cause=cause) for mark, cause in card.grants]
    lines += (text("rise.sheet.lent", name=NAMES[mark]) for mark in card.lent)
    if lost := [NAMES[mark] for mark in in_order(card.acts_as.marks) if mark not in card.marks]:
        lines.append(text("rise.sheet.lost", names=lost))
    if card.bearer is not None:
        lines.append(text("rise.sheet.bearer", card=view.constants[card.bearer].name))
    if equipment := view.equipment_of(card.id):
        lines.append(text("rise.sheet.equipment", cards=[piece.name for piece in equipment]))
    return lines + [text(f"rise.sheet.state.{state}") for state in _states(card)]


def _states(card: ConstantView) -> list[str]:
    flags = {
        "tilted": card.tilted,
        "new": card.new,
        "open": "lock" in card.marks and card.open,
        "closed": "lock" in card.marks and not card.open,
        "possessed": card.possessed,
        "reanimated": card.reanimated,
        **{f"no-{ban}": True for ban in card.bans},
    }
    return [state for state, applies in flags.items() if applies]


def _summoner(view: RiseView, card: SummonerView) -> list[Text]:
    lines, flavour = [_summoner_line(card), *_skills(view, card)], card.printed.flavour
    return lines if flavour is None else [*lines, text("rise.line.flavour", words=flavour.text)]


def _skills(view: RiseView, card: SummonerView, *, unlocked_only: bool = False) -> list[Text]:
    lines = []
    for skill in card.printed.skills:
        unlocked, said = bool(card.life) and skill.level <= card.level, view.writer.skill(skill)
        if unlocked or not unlocked_only:
            message = "rise.line.skill" if unlocked_only else "rise.sheet.unlocked" if unlocked else "rise.sheet.locked"
            lines.append(text(message, level=skill.level, name=skill.name.text, text=said))
    return lines


def _summoner_line(card: SummonerView) -> Text:
    if not card.life:
        return text("rise.sheet.dead")
    return text("rise.sheet.summoner", life=card.life, most=card.printed.life or 0, level=card.level, n=card.points)


def skill_line(view: RiseView, skill: Skill) -> Text:
    return text("rise.brief.named", card=skill.name.text, text=view.writer.skill(skill))


def with_x(view: RiseView, seat: int, id: int, said: Text, abilities: Iterable[Ability]) -> Text:
    """`said`, and what the X of the card's abilities would be now."""
    reckoning = Reckoning(view, seat, id)
    effects = (part for ability in abilities for part in ability.parts() if isinstance(part, Effect))
    counts = (value for effect in effects for _, value in effect.fields() if isinstance(value, Count))
    return spaced([said, *(text("rise.preview.x", n=n) for n in dict.fromkeys(map(reckoning.amount, counts)))])


def brief(view: RiseView, card: CardView) -> Text:
    """The whole card."""
    if isinstance(card, SummonerView):
        return spaced([_standing(card), *(_skills(view, card) if card.life else ())])
    if isinstance(card, ConstantView):
        said = spaced(at_a_glance(card) + _rules(view, card))
        return with_x(view, card.seat, card.id, said, [held.action for held in card.actions])
    lines = view.writer.explained(card.printed)
    if card.printed.type == "level":
        return spaced([text("rise.brief.plain", card=card.name), *lines])
    said = spaced([text("rise.brief.printed", card=card.name, heading=heading(card.printed)), *lines])
    players = [seat for seat, side in enumerate(view.players) if any(held is card for held in side.hand)]
    players += [item.seat for item in view.stack if item.source.id == card.id]
    return with_x(view, players[0], card.id, said, filter(None, [card.printed.play])) if players else said


def _standing(card: SummonerView) -> Text:
    return text("rise.brief.named", card=card.name, text=_summoner_line(card))


def at_a_glance(card: ConstantView) -> list[Text]:
    said = [text("rise.brief.plain", card=card.name)]
    if "fighter" in card.sorts:
        said = [text("rise.brief.fighter", card=card.name, attack=card.attack, defence=card.defence)]
    if card.marks:
        said.append(text("rise.brief.plain", card=joined([NAMES[mark] for mark in card.marks], "rise.join.commas")))
    return said


def _zone(view: RiseView, zone: ZoneName, seat: int) -> Sheet:
    side = view.players[seat]
    cards = {"graveyard": side.graveyard[::-1], "exclusion": side.exclusion[::-1], "hand": side.hand}.get(zone, ())
    lines = [text(f"rise.sheet.zone.{zone}", n=zone_size(view, zone, seat))]
    if zone == "library" and not side.library:
        lines.append(text("rise.preview.library", n=0, life=2 * side.missed + 2))
    if cards:
        names = [card.name for card in cards]
        lines.append(text("rise.sheet.known" if zone == "hand" else "rise.sheet.listed", cards=names))
    title = text("rise.sheet.zone-of", zone=text(f"rise.zone.{zone}"), player=player(seat))
    return Sheet(title, lines, _ZONE_RULES.get(zone, "RI-5"), text("rise.brief.named", card=title, text=lines[0]))


def zone_size(view: RiseView, zone: ZoneName, seat: int) -> int:
    side = view.players[seat]
    sizes = (side.coins, side.ether, side.hand_size, side.library, len(side.graveyard), len(side.exclusion))
    return sizes[ZONES.index(zone)]


def describe(view: RiseView) -> list[Text]:
    phase = text(f"rise.phase.{PHASE_OF[view.stage]}")
    lines = [text("rise.told.turn", turn=view.turn, player=player(view.active), phase=phase)] if view.turn else []
    for seat, side in enumerate(view.players):
        if side.has_left:
            lines.append(text("rise.told.left", player=player(seat)))
            continue
        sizes = {zone: zone_size(view, zone, seat) for zone in ZONES}
        lines.append(text("rise.told.player", player=player(seat), **sizes))
        for summoner in side.summoners:
            unlocked = _skills(view, summoner, unlocked_only=True)
            lines.append(text("rise.told.summoner", text=spaced([_standing(summoner), *unlocked])))
        for card in side.field:
            said = spaced([brief(view, card), *_status(view, card)])
            lines.append(text("rise.told.sky" if "flight" in card.marks else "rise.told.ground", text=said))
    for attack in view.attacks:
        attacker = view.constants[attack.attacker].name
        if attack.blocker is not None:
            lines.append(text("rise.log.blocks", card=view.constants[attack.blocker].name, attacker=attacker))
        else:
            message = "blocked" if attack.blocked else "attack-on" if view.players[2:] else "attack"
            lines.append(text(f"rise.told.{message}", card=attacker, player=player(attack.defender)))
    for item in reversed(view.stack):
        lines.append(text("rise.brief.named", card=item.name, text=_on_the_stack(item)))
    return lines


def describe_hand(view: RiseView, seat: int) -> list[Text]:
    return [brief(view, card) for card in view.players[seat].hand]


def score(view: RiseView) -> Text:
    lives = [
        text(
            "rise.told.no-life" if side.has_left else "rise.told.life",
            player=player(seat),
            life=" + ".join(str(summoner.life) for summoner in side.summoners),
        )
        for seat, side in enumerate(view.players)
    ]
    return text("rise.score", lives=joined(lives, "rise.join.commas"), turn=view.turn)
