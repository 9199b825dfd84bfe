"""What public facts say that a choice will lead to."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.text import Text, text
from tabletop.games.champions.cards.wording import power_words, rules_text
from tabletop.games.champions.printed import DECK_KINDS, FRIENDS, PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BANS, BEHAVIOURS
from tabletop.games.champions.rules.prices import PricedMove
from tabletop.games.champions.rules.triggers import WOULD_BE_DEALT, WOULD_BE_DEFEATED, WOULD_TAKE, parries
from tabletop.games.champions.terms import Ban, Does, Move, Stage, Status, dotted, spaced
from tabletop.games.champions.view import campaign
from tabletop.games.champions.view.inspector import brief
from tabletop.games.champions.view.odds import Odds, boost_odds, chance_of_at_least, percent, scheme_forecast
from tabletop.games.champions.view.views import ActivationView, CardView, ChampionsView, PieceView

_MOST_ODDS = 7
"""The totals of two boost cards are listed, and any more are summed up."""


def preview(view: ChampionsView, decision: Decision, option: Option | None) -> Text | None:
    if view.stage is Stage.INTERLUDE and view.campaign is not None:
        return campaign.preview(view.campaign, decision, option)
    view, card = view.seen_from(decision.seat), None if option is None else view.card(option.about)
    if option is None and view.showing is not None and decision.kind == "offer":
        return _revealed_card_text(view, view.showing)
    if decision.kind == "pay":
        return _payment(view, decision, option)
    if decision.kind == "defend":
        return _defence(view, option)
    if decision.kind == "turn" and option is not None and option.role is Role.PASS:
        ready = [one.name for one in view.all((Kind.HERO, Kind.ALLY), decision.seat) if not one.exhausted]
        unused = text("champions.see.unused", cards=ready) if ready else None
        return _sentences(forecast_words(view), _next_active(view), unused)
    if not isinstance(option, Move):
        return _damage_shared(view, decision) if option is None else None
    if option.does is Does.CHANGE_FORM:
        side = PRINTED.get(option.id.partition(":")[2]) or view.identity(decision.seat).printed.other_side
        figures = [*power_words(side.powers), text("champions.card.hand-size", n=side.hand_size or 0)]
        words = [text("app.word.sentence", words=dotted(figures)), *rules_text(side.key)]
        return text("champions.brief.card", card=side.full_name, words=spaced(words))
    if (bought := view.card(option.buys)) is not None:
        resolves = text("champions.see.resolves", move=option.label, card=brief(view, bought))
        return _sentences(resolves, _only_payment(view, option))
    if decision.kind == "power" and card is None:
        actor = view.card(decision.draft[-1].about)
        if option.id == "recover":
            return _outcome(view, option, option.targets[0])
        return None if actor is None else _sentences(brief(view, actor), _only_payment(view, option))
    if decision.kind == "power":
        return _basic_power(view, view.pieces[decision.draft[-1].card], option)
    if decision.kind == "divide":
        return _outcome(view, option, option.targets[0] if card is None else card.id)
    if decision.kind == "pick" and option.does is Does.TAKE_DAMAGE:
        return _sentences(_next_share(decision, view.pieces[option.card]), _damage_shared(view, decision))
    if decision.kind == "pick" and (outcome := _outcome(view, option, option.card)) is not None:
        return outcome
    if card is None:
        return None
    if decision.kind == "turn" and _is_recovery(card, option):
        return _sentences(text("app.word.sentence", words=option.label), _outcome(view, option, card.id))
    if decision.kind == "turn" and _relieves_one_scheme(card, option):
        return _sentences(brief(view, card), _outcome(view, option, option.targets[0]))
    if option.has_one_use:
        power = _basic_power(view, view.pieces[card.id], only := option.uses[0])
        return _sentences(text("app.word.sentence", words=only.label), power)
    bill = option.bill if isinstance(option, PricedMove) else None
    tolls = [] if bill is None else _tolls(view, [fund.id for fund in bill.suggested], "suggested-toll")
    return _sentences(brief(view, card), _only_payment(view, option), *tolls)


def _tolls(view: ChampionsView, ids: Sequence[int], message: str = "toll") -> list[Text]:
    """The harm that paying with those cards does."""
    abilities = (BEHAVIOURS[view.pieces[id].face].resource_ability for id in ids if id in view.pieces)
    return [
        text(f"champions.see.{message}", ability=text(f"champions.own.{ability.name}"), toll=toll)
        for ability in abilities
        if ability is not None
        for toll in (text(f"champions.toll.{deed.does}") for deed in ability.cost.deeds)
    ]


def _only_payment(view: ChampionsView, move: Move) -> Text | None:
    """A payment that can be made in only one way is not asked about."""
    if not isinstance(move, PricedMove) or move.bill is None or not move.bill.has_one_answer:
        return None
    return text(
        "champions.see.one-payment", cards=[card.name for fund in move.bill.usable if (card := view.card(fund.id))]
    )


def _relieves_one_scheme(card: CardView, move: Move) -> bool:
    """An encounter card's Action, which happens as soon as it is chosen."""
    return card.kind not in DECK_KINDS | FRIENDS and move.does is Does.THWART and len(move.targets) == 1


def _is_recovery(card: CardView, move: Move) -> bool:
    return card.kind is Kind.ALTER_EGO and move.does is Does.HEAL


def _sentences(*parts: Text | None) -> Text | None:
    return spaced(said) if (said := [part for part in parts if part is not None]) else None


def _revealed_card_text(view: ChampionsView, card: CardView) -> Text | None:
    """What is about to happen: a revealed card's text, or a boost card's ability."""
    if view.activation is None or card.face not in view.activation.turned:
        return brief(view, card)
    return None if card.printed.star is None else text("champions.card.star", words=card.printed.star.text)


def damage_shield(view: ChampionsView, piece: PieceView) -> Text | None:
    """The name of the attachment or status that will stop the next damage to `piece`."""
    for attachment in view.attached(piece):
        if attachment.face in WOULD_BE_DEALT.in_play:
            return attachment.name
    if Status.TOUGH in piece.statuses:
        return Status.TOUGH.text
    return next((one.name for one in view.attached(piece) if one.face in WOULD_TAKE.in_play and one.seat is None), None)


def _mirror(view: ChampionsView, piece: PieceView) -> Text | None:
    """The name of an attachment that deals the damage meant for `piece` to its attacker's player."""
    for attachment in view.attached(piece):
        steps = (step for ability in WOULD_BE_DEALT.in_play.get(attachment.face, ()) for step in ability.effect.walk())
        if any(step.does is Does.TAKE_DAMAGE for step in steps):
            return attachment.name
    return None


def counter_shield(view: ChampionsView, piece: PieceView) -> PieceView | None:
    """The environment that loses counters in place of the damage that a villain would take (MC-142)."""
    if piece.kind is not Kind.VILLAIN or not any(piece.face in one.in_play for one in (WOULD_BE_DEALT, WOULD_TAKE)):
        return None
    environments = view.all((Kind.ENVIRONMENT,))
    return next((one for one in environments if one.counters and one.printed.set == piece.printed.set), None)


def _counters_lost(villain: PieceView, shield: PieceView, amount: int) -> Text:
    before, counter = shield.counters, text(f"champions.counter.{shield.printed.counter}")
    line = text(
        "champions.see.counters", card=shield.name, counter=counter, before=before, after=max(before - amount, 0)
    )
    lines = [text("champions.see.unharmed", card=villain.name), line]
    if amount >= before and villain.printed.other_sides:
        lines.append(text("champions.see.flips", card=villain.printed.other_side.title))
    return spaced(lines)


def _next_active(view: ChampionsView) -> Text | None:
    """The villain phase makes active whoever has most threat on his side scheme."""
    threats = {boss.villain: view.pieces[boss.scheme].threat for boss in view.crew}
    leaders = [view.pieces[id].name for id, threat in threats.items() if threat == max(threats.values())]
    return text("champions.see.next-active", cards=leaders, n=len(leaders)) if view.crew[1:] else None


def _harm(piece: PieceView, amount: int) -> Text:
    what = "endless" if piece.printed.has_infinite_hit_points else "defeats" if amount >= piece.left else "damage"
    if what == "defeats" and piece.kind is Kind.VILLAIN and piece.face in WOULD_BE_DEFEATED.in_play:
        what = "turns-over"
    return text(f"champions.see.{what}", n=amount, card=piece.name, before=piece.left, after=piece.left - amount)


def _outcome(view: ChampionsView, move: Move, id: int) -> Text | None:
    if (piece := view.pieces.get(id)) is None:
        return None
    amount, name = move.amount, piece.name
    if not amount and move.verb not in (Stat.ATTACK, Stat.THWART):  # It is not known yet.
        return None
    if move.does is Does.DAMAGE:
        if (mirror := _mirror(view, piece)) is not None:
            return text(
                f"champions.see.{'mirrored' if move.verb == Stat.ATTACK else 'may-mirror'}", n=amount, shield=mirror
            )
        if (shield := damage_shield(view, piece)) is not None:
            return text("champions.see.stopped", n=amount, card=name, shield=shield)
        if piece.id in view.immune:
            return text("champions.see.stopped", n=amount, card=name, shield=text("champions.now.immune"))
        if (environment := counter_shield(view, piece)) is not None:
            return _counters_lost(piece, environment, amount)
        parry = next((one.name for one in view.attached(piece) if parries(one.face)), None)
        if parry is not None and move.verb == Stat.ATTACK:
            return text("champions.see.stopped", n=amount, card=name, shield=parry)
        if (taken := piece.takes_from_attack(amount)) == amount or move.verb == Stat.ATTACK:
            line = _harm(piece, taken)
        else:
            line = spaced([_harm(piece, amount), text("champions.see.softened", n=taken)])
        return line if parry is None else spaced([line, text("champions.see.parried", shield=parry)])
    if move.does is Does.THWART:
        after = max(piece.threat - amount, 0)
        what = (
            "foils"
            if not after and piece.kind is Kind.SIDE_SCHEME and piece.face not in BANS[Ban.BE_DEFEATED]
            else "thwart"
        )
        if not after and piece.printed.way_out:
            what = "escapes" if piece.printed.next_stage is None else "clears"
        return text(f"champions.see.{what}", card=name, before=piece.threat, after=after)
    if move.does is Does.HEAL:
        return text("champions.see.heal", card=name, before=piece.left, after=piece.left + min(amount, piece.damage))
    return None


def _pierced(enemy: PieceView) -> PieceView:
    return enemy.model_copy(update={"statuses": tuple(one for one in enemy.statuses if one is not Status.TOUGH)})


def _basic_power(view: ChampionsView, actor: PieceView, move: Move) -> Text | None:
    attacking = move.does is Does.DAMAGE
    if (status := Status.STUNNED if attacking else Status.CONFUSED) in actor.statuses:
        return text("champions.see.wasted", card=actor.name, status=status.text)
    target = view.pieces[move.card]
    if attacking and Keyword.PIERCING in actor.keywords and Status.TOUGH in target.statuses:
        view = view.model_copy(update={"pieces": view.pieces | {target.id: (target := _pierced(target))}})
    lines = [_outcome(view, move, move.card)]
    stays = target.kind is Kind.VILLAIN and not (view.crew or view.areas)
    survives = stays or move.amount < target.left or damage_shield(view, target) is not None
    retaliation = target.figures.get(Stat.RETALIATE, 0) if survives else 0
    if damage := retaliation + actor.consequence(Stat.ATTACK if attacking else Stat.THWART):
        defeats = damage >= actor.left and Status.TOUGH not in actor.statuses
        lines.append(text(f"champions.see.{'falls' if defeats else 'hurts'}", card=actor.name, n=damage))
    return _sentences(*lines)


def suggestion(decision: Decision) -> list[int]:
    """The cards that confirming a payment would add to those ticked."""
    confirming = (option for option in decision.options if option.role is Role.DONE and isinstance(option, Move))
    return next((list(option.targets) for option in confirming), []) if decision.kind == "pay" else []


def _payment(view: ChampionsView, decision: Decision, option: Option | None) -> Text | None:
    if option is not None and (card := view.card(option.about)) is not None:
        return brief(view, card)
    lines: list[Text | None] = []
    ids = list(option.targets) if isinstance(option, Move) else suggestion(decision)
    if rest := [card.name for id in ids if (card := view.card(id)) is not None]:
        lines.append(text(f"champions.see.{'suggested' if ids == suggestion(decision) else 'spends'}", cards=rest))
    lines += _tolls(view, [*(pick.card for pick in decision.picks), *ids])
    chosen = [move for move in decision.draft if isinstance(move, Move) and move.role is Role.ACT]
    if chosen and chosen[-1].verb == "pick":
        lines.append(_outcome(view, chosen[-1], chosen[-1].card))
    elif chosen and len(chosen[-1].targets) == 1 and not (isinstance(chosen[-1], PricedMove) and chosen[-1].has_x):
        lines.append(_outcome(view, chosen[-1], chosen[-1].targets[0]))
    return _sentences(*lines)


def forecast_words(view: ChampionsView) -> Text:
    """What the coming villain phase does to the main scheme."""
    if view.villain is None or not view.threshold:
        return text("champions.see.scheme.regroups" if view.areas else "champions.see.scheme.moves-on")
    forecast, scheme = scheme_forecast(view), view.main_scheme
    threat = _span(forecast.least, forecast.most)
    what = "holds" if not forecast.completes else "loses" if scheme.printed.stage_if_completed is None else "advances"
    return text(f"champions.see.scheme.{what}", threat=threat, limit=view.threshold, chance=percent(forecast.completes))


def odds_words(odds: Odds) -> Text:
    if len(odds) > _MOST_ODDS:
        return text("champions.see.many-boosts", least=min(odds), most=max(odds), n=max(odds, key=odds.__getitem__))
    chances = [text("champions.see.boost", n=boost, chance=percent(chance)) for boost, chance in odds.items()]
    return text("champions.see.boosts", odds=dotted(chances))


def _span(least: int, most: int) -> Text:
    return text("champions.see.range" if most > least else "champions.see.exactly", least=least, most=most)


def _soaked(piece: PieceView) -> int:
    """The damage that a hero's own counters will stop."""
    return piece.counters if piece.kind is Kind.HERO and piece.face in WOULD_TAKE.in_play else 0


def _sharers(view: ChampionsView, attack: ActivationView, target: PieceView) -> list[PieceView]:
    """Those who can take an attack's indirect damage, if there is a choice (MC-115)."""
    characters = view.all(FRIENDS, target.seat) if attack.indirect else []
    return characters if characters[1:] else []


def may_be_defeated(view: ChampionsView, attack: ActivationView) -> bool:
    """Whether the attack can defeat its target, if nobody defends."""
    target, most = view.pieces[attack.target.id], attack.sum.power + max(boost_odds(view, attack.face_down))
    most -= _soaked(target) + sum(one.left for one in _sharers(view, attack, target) if one is not target)
    return (attack.piercing or Status.TOUGH not in target.statuses) and most >= target.left and not attack.is_parried


def _defence(view: ChampionsView, option: Option | None) -> Text | None:
    attack = view.activation
    if attack is None:
        return None
    defending = isinstance(option, Move) and option.does is Does.DEFEND
    target = view.pieces[option.card if defending and option is not None else attack.target.id]
    power = attack.power_if_defended - target.figures.get(Stat.DEFENSE, 0) if defending else attack.sum.power
    if sharers := _sharers(view, attack, target):
        return _indirect(view, attack, power, sharers, target if defending else None)
    if attack.is_parried:
        return text("champions.see.unharmed", card=target.name)
    if Status.TOUGH in target.statuses and not attack.piercing:
        return text("champions.see.tough", card=target.name)
    power -= (soaked := _soaked(target))
    boosts = boost_odds(view, attack.face_down)
    least, most = max(power + min(boosts), 0), max(power + max(boosts), 0)
    falls = chance_of_at_least(boosts, target.left - power)
    after = text(
        f"champions.see.after.{'falls' if falls == 1 else 'may-fall' if falls else 'stands'}",
        left=_span(max(target.left - most, 0), target.left - least),
        chance=percent(falls),
    )
    what = "defends" if defending else "undefended"
    lines = [text(f"champions.see.{what}", card=target.name, damage=_span(least, most), after=after)]
    if soaked and power + soaked + max(boosts) > 0:
        lost = (min(max(power + soaked + boost, 0), soaked) for boost in (min(boosts), max(boosts)))
        lines.append(text("champions.see.soaks", lost=_span(*lost), n=soaked))
    if Status.TOUGH in target.statuses:
        lines.append(text("champions.see.pierced"))
    if attack.overkill and target.kind is Kind.ALLY and most > target.left and target.seat is not None:
        lines.append(text("champions.see.spills", card=view.identity(target.seat).name))
    return _sentences(*lines, odds_words(boosts) if attack.face_down else None)


def _indirect(
    view: ChampionsView, attack: ActivationView, power: int, sharers: Sequence[PieceView], defender: PieceView | None
) -> Text | None:
    boosts = boost_odds(view, attack.face_down)
    damage = _span(max(power + min(boosts), 0), max(power + max(boosts), 0))
    shared = text("champions.see.indirect", damage=damage, cards=[one.name for one in sharers])
    what = "ally" if defender is not None and defender.kind is Kind.ALLY else "hero"
    exhausts = None if defender is None else text(f"champions.see.indirect-{what}", card=defender.name)
    return _sentences(exhausts, shared, odds_words(boosts) if attack.face_down else None)


def _next_share(decision: Decision, piece: PieceView) -> Text:
    """What one more point of the damage that is being shared out would leave."""
    if Status.TOUGH in piece.statuses:
        return text("champions.see.tough", card=piece.name)
    shares = 1 + sum(move.about == piece.id for move in decision.draft)
    return text("champions.see.has", card=piece.name, n=max(piece.left - shares, 0))


def _damage_shared(view: ChampionsView, decision: Decision) -> Text | None:
    """How the damage that is being shared out has gone so far."""
    shares = Counter(move.card for move in decision.draft if isinstance(move, Move) and move.does is Does.TAKE_DAMAGE)
    words = [text("champions.see.share", card=view.pieces[id].name, n=n) for id, n in shares.items()]
    return text("champions.see.shares", shares=words) if words else None
