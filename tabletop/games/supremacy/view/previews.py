"""What a choice would lead to, from public facts: paths, tackles and exact odds."""

from itertools import groupby

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.text import Text, joined, player, text
from tabletop.games.supremacy.board.army import ARMIES, BY_SUBJECT, NAMES, SKILL, Soldier, army_of, number_of
from tabletop.games.supremacy.board.dice import CONTESTS, ROLLS, Contest, Feat, Trial, percent
from tabletop.games.supremacy.board.numbers import OURS, Timing
from tabletop.games.supremacy.board.pitch import LENGTH, ON_PITCH, Hex, depth, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import legality, moving, targets
from tabletop.games.supremacy.rules.questions import card_of, count_of, hex_of, soldier_of
from tabletop.games.supremacy.rules.tackles import after_tackle, driven_to, is_pinned
from tabletop.games.supremacy.view.briefing import Briefed, Briefing, under_review
from tabletop.games.supremacy.view.inspector import (
    activation_cards_line,
    in_a_row,
    soldier_line,
    unpassed_warning,
    whole_card,
)
from tabletop.games.supremacy.view.passing import Relay
from tabletop.games.supremacy.view.views import MatchView

_PLACE_KICKS: dict[str, Feat] = {"place-reward": "reward", "place-penalty": "penalty"}


def trial_for(view: MatchView, decision: Decision, option: Option) -> Trial | None:
    """The roll that choosing `option` leads to."""
    position, carrier, kind = view.position, view.position.carrier, decision.kind
    if kind in _PLACE_KICKS or option.id == "goal":
        return targets.place_kick_trial(_with_card(position, decision.seat, option), _PLACE_KICKS.get(kind, "penalty"))
    if kind == "take" or option.id == "pick-up":
        takers = [soldier_of(option)] if kind == "take" else legality.takers(position, view.active)
        return targets.take_trial(position, max(takers, key=SKILL.__getitem__))
    if option.id == "use:second-chance":
        return view.rolls[0].trial
    if carrier is None:
        return None
    if kind == "receive":
        return targets.pass_trial(position, carrier, position.at[soldier_of(option)])
    if kind in ("kick", "restart") or option.id == "kick":
        return targets.kick_trial(position, carrier)
    if option.id == "drop":
        return targets.goal_trial(position, "drop", carrier, position.ball)
    return targets.sidestep_trial(position, carrier) if option.id == "use:sidestep" else None


def odds_of(view: MatchView, decision: Decision, option: Option) -> float | None:
    """That every roll succeeds to which `option` leads."""
    if isinstance(option, Relay):
        return option.chain.odds
    return None if (trial := trial_for(view, decision, option)) is None else trial.odds


def _with_card(position: Position, army: int, option: Option | None) -> Position:
    """The position as it would be once `option` is chosen, if that puts a card in force."""
    if option is None or option.verb != "play":
        return position
    return position.model_copy(update={"effects": (*position.effects, (army, card_of(option)))})


def preview(view: MatchView, decision: Decision, option: Option | None) -> Text | None:
    position, kind = view.position, decision.kind
    if kind in CONTESTS:
        return _contest(_with_card(position, decision.seat, option), CONTESTS[kind])
    if option is None and kind == "tacklers":
        return _ways_to_tackle(position, decision)
    if option is None:
        briefing = under_review(decision)
        return _order(briefing) if briefing is not None and kind == "order" else None
    if isinstance(option, Briefed):
        return _briefed(decision, option)
    if isinstance(option, Relay):
        hands = " → ".join(str(number_of(soldier)) for soldier in option.chain.hands)
        return text("supremacy.preview.relay", what=option.label, hands=hands, n=len(option.chain.hands) - 1)
    if (trial := trial_for(view, decision, option)) is not None:
        if kind in ("kick", "restart"):
            return _kick(position, trial, hex_of(option))
        roll = text("supremacy.preview.roll", what=option.label, odds=_odds_line(trial))
        return in_a_row([roll, *unpassed_warning(position, soldier_of(option))]) if kind == "receive" else roll
    if kind == "tacklers":
        return _tackle(position, count_of(option))
    if kind == "run":
        return _run(position, soldier_of(decision.draft[-1]), hex_of(option))
    if option.about in BY_SUBJECT:
        return soldier_line(position, soldier_of(option))
    if option.id in ("end-turn", "go-down") or _is_for_the_ruck(decision, option):
        return _before_the_ruck(_with_card(position, decision.seat, option), decision, option)
    if card_of(option) in CARDS:
        return whole_card(view, card_of(option))
    if option.id == "tap" and view.played_last == decision.seat:
        return text("supremacy.preview.tap-and-wait")
    if option.id in ("pass-ball", "touch", "tap"):
        return text(f"supremacy.preview.{option.id}")
    if option.id == "scrum":
        return _contest(position, "scrum")
    return activation_cards_line(view, decision.seat) if kind == "activation" else None


def caution(view: MatchView, decision: Decision, option: Option) -> Text | None:
    """Before a turn is ended with something left to do."""
    if decision.kind != "play" or not (option.role is Role.PASS or _is_for_the_ruck(decision, option)):
        return None
    if decision.option("pick-up") is not None:
        return text("supremacy.caution.ball")
    position = view.position
    can_activate = any(soldier != position.mover for soldier in legality.movers(position, decision.seat))
    return text("supremacy.caution.activations", n=position.activations) if can_activate else None


def _is_for_the_ruck(decision: Decision, option: Option) -> bool:
    """Whether it is a card for the Custodio, offered along with the question before."""
    return decision.pacing.settles is not None and option.verb == "play" and CARDS[card_of(option)].when is Timing.RUCK


def _to_a_tenth(odds: float) -> Text:
    whole, tenth = divmod(round(1000 * odds), 10)
    return text("supremacy.odds.percent", whole=whole, tenth=tenth)


def _odds_line(trial: Trial) -> Text:
    form = "supremacy.odds.retry" if trial.retry else "supremacy.odds.roll"
    once, dice = _to_a_tenth(trial.ways / ROLLS), f"3d6{trial.bonus:+}" if trial.bonus else "3d6"
    return text(form, percent=_to_a_tenth(trial.odds), once=once, ways=trial.ways, dice=dice, target=trial.target)


def _run(position: Position, soldier: Soldier, hex: Hex) -> Text:
    army, path, note = army_of(soldier), moving.routes_of(position, soldier)[hex], None
    if (stop := moving.tackled_at(position, soldier, path)) is not None:
        return text("supremacy.preview.tackled", soldier=NAMES[soldier], hex=name_of(stop))
    if soldier == position.carrier:
        note = "glory" if depth(army, hex) == LENGTH else "contact" if hex in position.guarded() else None
    elif hex == position.ball and position.carrier is None:
        note = None if position.secured else "ruck" if position.ruck else "ball"
    elif hex == position.ball:
        note = "support" if position.attacker == army else "tackler"
    way = text("supremacy.preview.way", hex=name_of(hex), n=len(path), left=position.move_left(soldier) - len(path))
    notes = [] if note is None else [text(f"supremacy.preview.{note}")]
    if soldier == position.carrier and note != "glory":
        notes += unpassed_warning(position, soldier)
    return in_a_row([way, *notes])


def _briefed(decision: Decision, option: Briefed) -> Text:
    position = option.briefing.view.position
    if option.about in BY_SUBJECT:
        own = soldier_of(option)
        return text("supremacy.preview.recruit", what=option.label, move=position.full_move(own), skill=SKILL[own])
    if option.about is not None:
        return _run(position, soldier_of(decision.draft[-1]), hex_of(option))
    if decision.kind == "play":
        return text("supremacy.preview.order", order=option.label, runs=_order(option.briefing))
    return _order(option.briefing)


def _order(briefing: Briefing) -> Text:
    """Who goes where, what that costs besides activations, and the odds that it leaves at the ball."""
    before, after, army = briefing.view.position, briefing.after, briefing.view.active
    if not briefing.runs:
        return text("supremacy.preview.nobody")
    runs = [
        text("supremacy.preview.runs", numbers=" ".join(str(number_of(own)) for own, _ in same), hex=name_of(hex))
        for hex, same in groupby(sorted(briefing.runs, key=lambda run: run[::-1]), lambda run: run.to)
    ]
    lines = [text("app.word.sentence", words=joined(runs, by="supremacy.preview.next-run"))]
    if before.carrier is not None and before.is_moving(before.carrier):
        lines.append(text("supremacy.preview.ends-the-run", number=number_of(before.carrier)))
    if (taker := max(legality.takers(after, army), key=SKILL.__getitem__, default=None)) is not None:
        odds = percent(targets.take_trial(after, taker).odds)
        lines.append(text("supremacy.preview.gathers", number=number_of(taker), percent=odds))
    elif any(to == after.ball for _, to in briefing.runs):
        if (ruck := _ruck_after(_turn_over(after))) is not None:
            lines.append(text("supremacy.preview.ruck-next", odds=_contest(ruck, "ruck", briefly=True)))
        elif after.carrier_of(army) is not None:
            pack = [own for own in after.standing(army, after.ball) if own != after.carrier]
            lines.append(text("supremacy.preview.pack", n=targets.ruck_bonus(pack)))
    return in_a_row(lines)


def _kick(position: Position, trial: Trial, hex: Hex) -> Text:
    kick = text("supremacy.preview.kick", hex=name_of(hex), odds=_odds_line(trial))
    if hex not in ON_PITCH:
        keeps_it = legality.throws_in(position, position.attacker, position.ball, hex) == position.attacker
        return in_a_row([kick, text("supremacy.preview.corner" if keeps_it else "supremacy.preview.into-touch")])
    if (catch := targets.catch_trial(position, 1 - army_of(trial.soldier), hex)) is not None:
        note = text("supremacy.preview.caught", number=number_of(catch.soldier), percent=percent(catch.odds))
    elif chasers := legality.chasers(position, trial.soldier, hex):
        chase = targets.chase_trial(position, max(chasers, key=SKILL.__getitem__), hex)
        note = text("supremacy.preview.chased", number=number_of(chase.soldier), percent=percent(chase.odds))
    else:
        note = text("supremacy.preview.unchased")
    return in_a_row([kick, note])


def _contest(position: Position, contest: Contest, *, briefly: bool = False) -> Text:
    army, other = position.attacker, 1 - position.attacker
    a, b = targets.contest_bonus(position, contest, army), targets.contest_bonus(position, contest, other)
    odds, armies = targets.attackers_odds(position, contest), {"player": player(army), "other": player(other)}
    chances = text("supremacy.preview.contest", a=a, b=b, percent=percent(odds.wins), **armies)
    penalties = text("supremacy.preview.penalties", a=percent(odds.penalty_for), b=percent(odds.penalty_against))
    stuck = [text("supremacy.preview.stuck", percent=percent(odds.stuck))] if odds.stuck else []
    return chances if briefly else in_a_row([chances, *stuck, penalties])


def _ways_to_tackle(position: Position, decision: Decision) -> Text:
    """In short, for each number that drives the carrier further."""
    lines = []
    for count, option in enumerate(decision.options[: 1 + OURS.set_pieces.longest_drive], 1):
        if (ruck := after_tackle(position, count)) is None:
            lines.append(text("supremacy.preview.takes-the-ball", what=option.label))
        else:
            odds = percent(targets.attackers_odds(ruck, "ruck").loses)
            lines.append(
                text("supremacy.preview.way-to-tackle", what=option.label, hex=name_of(ruck.ball), percent=odds)
            )
    return in_a_row([*lines, text("supremacy.preview.several-miss")])


def _tackle(position: Position, count: int) -> Text:
    """What comes of a tackle by so many, unless a card answers it."""
    end, ruck = driven_to(position, count), after_tackle(position, count)
    lines = [text("supremacy.preview.pinned")] * is_pinned(position, count)
    if ruck is None:
        return in_a_row([*lines, text(f"supremacy.preview.{'in-goal' if end in ON_PITCH else 'driven-out'}")])
    lines.append(text(f"supremacy.preview.{'go-down' if end == position.ball else 'driven'}", hex=name_of(end)))
    return in_a_row([*lines, text("supremacy.preview.ruck-next", odds=_contest(ruck, "ruck"))])


def coming_ruck(position: Position, decision: Decision) -> Position | None:
    """How the soldiers would stand in the Custodio, if one came of going down or of ending the turn."""
    return _ruck_after(_turn_over(position) if decision.kind == "play" else position)


def _turn_over(position: Position) -> Position:
    return position.model_copy(update={"fallen": position.in_ruck, "offside": (), "beaten": ()})


def _ruck_after(position: Position) -> Position | None:
    """Until the defenders have chosen, it supposes one tackler."""
    if position.carrier is None:
        return position if position.ruck and not position.secured else None
    return after_tackle(position, len(position.tackling) or 1) if position.tacklers() else None


def _before_the_ruck(position: Position, decision: Decision, option: Option) -> Text | None:
    carrier, lines = position.carrier, []
    if option.role is not Role.PASS:
        lines = [text("supremacy.preview.if-ruck")] * (decision.kind == "play" and carrier is not None)
    elif decision.kind == "tackle":
        return _tackle(position, len(position.tackling))
    elif carrier is not None and any(position.at[each] == position.ball for each in ARMIES[1 - position.attacker]):
        lines = [text("supremacy.preview.will-be-tackled", soldier=NAMES[carrier])]
    if (ruck := coming_ruck(position, decision)) is not None:
        lines.append(text("supremacy.preview.ruck-next", odds=_contest(ruck, "ruck")))
    return in_a_row(lines) if lines else None
