"""What a choice would lead to, from public facts: paths, tackles and exact odds."""

from tabletop.engine.decision import Decision, Option
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import BY_SUBJECT, NAMES, SKILL, Soldier, army_of, number_of
from tabletop.games.supremacy.board.dice import ROLLS, Contest, Feat, Trial, contest_odds, percent
from tabletop.games.supremacy.board.pitch import LENGTH, ON_PITCH, Hex, depth, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.questions import card_of, hex_of, soldier_of, verb_of
from tabletop.games.supremacy.rules.targets import (
    catch_trial,
    contest_bonus,
    contest_edge,
    goal_trial,
    kick_trial,
    pass_trial,
    place_kick_trial,
    sidestep_trial,
    take_trial,
)
from tabletop.games.supremacy.view.inspector import card_line, soldier_line
from tabletop.games.supremacy.view.views import MatchView

CONTESTS: dict[str, Contest] = {"ruck": "ruck", "scrum": "scrum", "oppo": "oppo"}
_PLACE_KICKS: dict[str, Feat] = {"place-reward": "reward", "place-penalty": "penalty", "penalty": "penalty"}


def trial_for(view: MatchView, decision: Decision, option: Option) -> Trial | None:
    """The roll that choosing `option` leads to."""
    position, carrier, kind = view.position, view.position.carrier, decision.kind
    if option.id in ("shoot", "goal") or (kind in _PLACE_KICKS and verb_of(option) == "play"):
        return place_kick_trial(with_card(position, decision.seat, option), _PLACE_KICKS[kind])
    if kind == "take" or option.id == "pick-up":
        taker = (
            soldier_of(option) if kind == "take" else max(legality.takers(position, view.active), key=SKILL.__getitem__)
        )
        return take_trial(position, taker, own_kick=position.kicked)
    if option.id == "use:second-chance":
        return view.rolls[0].trial
    if carrier is None:
        return None
    if kind == "receive":
        return pass_trial(position, carrier, position.at[soldier_of(option)])
    if kind == "kick" or option.id == "kick":
        return kick_trial(position, carrier)
    if option.id == "drop":
        return goal_trial(position, "drop", carrier, position.ball)
    return sidestep_trial(carrier) if option.id == "use:sidestep" else None


def with_card(position: Position, army: int, option: Option) -> Position:
    """As it would be once `option` is chosen, if that puts a card in force."""
    if verb_of(option) != "play":
        return position
    return position.model_copy(update={"effects": (*position.effects, (army, card_of(option)))})


def exactly(odds: float) -> Text:
    whole, tenth = divmod(round(1000 * odds), 10)
    return text("supremacy.odds.percent", whole=whole, tenth=tenth)


def odds_line(trial: Trial) -> Text:
    form = "supremacy.odds.retry" if trial.retry else "supremacy.odds.roll"
    once, needed = exactly(trial.ways / ROLLS), f"3d6{trial.bonus:+}" if trial.bonus else "3d6"
    return text(form, percent=exactly(trial.odds), once=once, ways=trial.ways, dice=needed, target=trial.target)


def preview(view: MatchView, decision: Decision, option: Option | None) -> Text | None:
    position, kind = view.position, decision.kind
    if kind in CONTESTS:
        return _contest(position if option is None else with_card(position, decision.seat, option), CONTESTS[kind])
    if option is None:
        return None
    if (trial := trial_for(view, decision, option)) is not None:
        if kind == "kick":
            return _kick(position, trial, hex_of(option))
        return text("supremacy.foresee.roll", what=option.label, odds=odds_line(trial))
    if kind == "run":
        return _run(position, soldier_of(decision.draft[-1]), hex_of(option))
    if option.about in BY_SUBJECT:
        return soldier_line(position, soldier_of(option))
    if card_of(option) in CARDS:
        return card_line(card_of(option))
    if option.id == "end-turn":
        return _ending(position)
    if option.id in ("pass-ball", "touch", "tap", "go-down"):
        return text(f"supremacy.foresee.{option.id}")
    if option.id == "scrum":
        return _contest(position, "scrum")
    if kind == "activation":
        cards = view.sides[decision.seat].activation_cards
        return text("supremacy.sheet.activation-cards", player=player(decision.seat), cards=" ".join(map(str, cards)))
    return None


def _run(position: Position, soldier: Soldier, hex: Hex) -> Text:
    army, path = army_of(soldier), position.routes(soldier)[hex]
    note = None
    if (stop := position.tackled_at(soldier, path)) is not None:
        return text("supremacy.foresee.tackled", soldier=NAMES[soldier], hex=name_of(stop))
    if soldier == position.carrier:
        note = "glory" if depth(army, hex) == LENGTH else "contact" if position.tacklers(army, hex) else None
    elif hex == position.ball:
        if position.carrier is None:
            note = "ruck" if position.ruck else "ball"
        else:
            note = "support" if position.attacker == army else "tackler"
    way = text("supremacy.foresee.way", hex=name_of(hex), n=len(path), left=position.move_left(soldier) - len(path))
    return way if note is None else text("supremacy.both", first=way, second=text(f"supremacy.foresee.{note}"))


def _kick(position: Position, trial: Trial, hex: Hex) -> Text:
    kick = text("supremacy.foresee.kick", hex=name_of(hex), odds=odds_line(trial))
    if hex not in ON_PITCH:
        return text("supremacy.both", first=kick, second=text("supremacy.foresee.into-touch"))
    if (catch := catch_trial(position, 1 - army_of(trial.soldier), hex)) is None:
        return kick
    caught = text("supremacy.foresee.caught", number=number_of(catch.soldier), percent=percent(catch.odds))
    return text("supremacy.both", first=kick, second=caught)


def _contest(position: Position, contest: Contest) -> Text:
    army = position.attacker
    return text(
        "supremacy.foresee.contest",
        player=player(army),
        other=player(1 - army),
        a=contest_bonus(position, contest, army),
        b=contest_bonus(position, contest, 1 - army),
        percent=percent(contest_odds(contest_edge(position, contest))),
    )


def _ending(position: Position) -> Text | None:
    carrier = position.carrier
    if position.ruck:
        return _contest(position, "ruck")
    if carrier is None or not position.standing(1 - army_of(carrier), position.ball):
        return None
    return text("supremacy.foresee.will-be-tackled", soldier=NAMES[carrier])
