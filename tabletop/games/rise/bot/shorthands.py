"""One key for a whole move: the player picks the card, and the rest is chosen as a sensible player would."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletop.engine.decision import Decision, Option, Shorthand
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.bot.heuristics import need_of_a_level, use_value
from tabletop.games.rise.bot.tactics import best_to_attack, may_attack, may_block, plan_blocks
from tabletop.games.rise.bot.values import Valuation
from tabletop.games.rise.cards.abilities import Skill
from tabletop.games.rise.rules import fighters
from tabletop.games.rise.rules.questions import Attacking, Blocking, Use, UseOption, label
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.previews import preview_combat
from tabletop.games.rise.view.views import CardView, ConstantView, RiseView, SummonerView


def shorthands(view: RiseView, decision: Decision, options: Sequence[Option]) -> list[Shorthand]:
    on_cards = (_on_card(view, decision, option) for option in options if option.about is not None)
    return [*filter(None, on_cards), *_attacks(view, decision), *_defences(view, decision)]


def _step(verb: str, card: CardView) -> str:
    return f"{verb}:{card.face}.{card.id}"


def _then(option: Option, said: Text, *steps: str) -> Shorthand:
    return Shorthand(f"at-once:{option.id}", said, option.about, secret=option.secret, steps=[option.id, *steps])


def _on_card(view: RiseView, decision: Decision, option: Option) -> Shorthand | None:
    match option.verb:
        case "level" if (living := view.players[decision.seat].living)[1:]:
            raised = max(living, key=need_of_a_level)
            return _then(option, label("raise", card=raised.name), _step("raise", raised))
        case "summon" if isinstance(option, UseOption):
            return _summon(view, decision.seat, option)
        case "skills" | "use" if isinstance(option, UseOption):
            return _use(view, decision, option)
        case "attack":
            said = label("attack-too" if decision.picks else "attack-alone")
            said, sending = _sent(view, decision, [option.card], said)
            return _ending_the_turn(_then(option, said, *sending, "done"))
        case "block":
            return _block(view, decision, option)
    return None


def _best_target(view: RiseView, seat: int, use: Use) -> CardView | None:
    """None unless one does some good."""
    valuation = Valuation(view, seat, use)
    best = max(use.targets or (), key=valuation.at, default=None)
    return view.card(best) if best is not None and valuation.at(best) > 0 else None


def _named(view: RiseView, card: CardView) -> Text:
    """With its player's name, if another side has one like it."""
    placed: dict[int, ConstantView | SummonerView] = {**view.constants, **view.summoners}
    if card.id in placed and len({other.seat for other in placed.values() if other.face == card.face}) > 1:
        return text("app.word.owned", player=player(placed[card.id].seat), card=card.name)
    return card.name


def _asks_whom(view: RiseView, seat: int, use: Use) -> bool:
    return use.ability is not None and use.ability.names_an_opponent and len(view.opponents(seat)) > 1


def _summon(view: RiseView, seat: int, option: UseOption) -> Shorthand | None:
    """The Summoner with fewer points pays, which keeps the other's for a dearer card."""
    use, card = option.uses[0], view.card(option.about)
    target = _best_target(view, seat, use)
    if card is None or (use.targets is not None and target is None):
        return None
    able = [one for one in view.players[seat].living if one.points >= card.printed.points]
    asks_more_first = "together" in card.printed.marks or (
        use.ability is not None and (use.ability.cost or _asks_whom(view, seat, use))
    )
    payer = min(able, key=lambda one: one.points) if able[1:] and not asks_more_first else None
    if target is None:
        return None if payer is None else _then(option, label("paid-by", card=payer.name), _step("pay", payer))
    verb = "equip" if use.ability is None else "target"
    said = label(verb, card=_named(view, target))
    if payer is None:
        return _then(option, said, _step(verb, target))
    return _then(option, label("and-pays", said=said, card=payer.name), _step(verb, target), _step("pay", payer))


def _use(view: RiseView, decision: Decision, option: UseOption) -> Shorthand | None:
    seat, card = decision.seat, view.constants.get(option.card)
    if card is not None and decision.kind == "block":
        return None
    use = max(option.uses, key=lambda use: use_value(view, seat, use))
    target = _best_target(view, seat, use)
    menu = [use.id] if opens_a_menu(view, decision, option) else []
    name = use.ability.name.text if isinstance(use.ability, Skill) else text(f"rise.use.{use.kind}")
    if target is not None:
        aim = _step("pile" if use.kind == "pile" else "target", target)
        return _then(option, label("use-at", use=name, card=_named(view, target)), *menu, aim)
    worth_it = use.targets is None and use_value(view, seat, use) > 0
    return _then(option, label("use-now", use=name), *menu) if menu and worth_it else None


def opens_a_menu(view: RiseView, decision: Decision, option: UseOption) -> bool:
    """Whether the card has several uses, counting an attack or a block as one."""
    card = view.constants.get(option.uses[0].card)
    could_attack = decision.kind == "summoning" and card in _attackers(view)
    could_block = decision.kind == "block" and card is not None and may_block(card)
    return bool(option.uses[1:]) or could_attack or could_block


def _attackers(view: RiseView) -> list[CardView]:
    """Those that can still be declared this turn."""
    field = view.players[view.active].field if view.stage in (Stage.FIRST, Stage.ATTACKERS) else ()
    return [card for card in field if may_attack(card)]


def _attacks(view: RiseView, decision: Decision) -> Iterator[Shorthand]:
    if decision.kind == "summoning" and (able := _attackers(view))[1:]:
        said, sending = _sent(view, decision, [card.id for card in able], label("all-and-end", n=len(able)))
        yield _ending_the_turn(Shorthand("at-once:all", said, steps=["all", *sending]))


def _sent(view: RiseView, decision: Decision, ids: Sequence[int], said: Text) -> tuple[Text, list[str]]:
    """With several opponents: the label with the one who is best attacked, and the step that sends the attackers."""
    if not view.opponents(decision.seat)[1:]:
        return said, []
    summoner = best_to_attack(view, ids, decision.sent if isinstance(decision, Attacking) else {})
    return label("and-sends", said=said, player=player(summoner.seat)), [_step("send", summoner)]


def _ending_the_turn(attack: Shorthand) -> Shorthand:
    """The attacker is not asked again, unless the defender plays something."""
    return replace(attack, then_passes=True, until_answered=True)


def _block(view: RiseView, decision: Decision, option: Option) -> Shorthand | None:
    """Against the attacker that it does best against, if it has a choice of them."""
    blocker, taken = view.constants[option.card], decision.blocks if isinstance(decision, Blocking) else {}
    attackers = view.attackers_at(decision.seat)
    free = [card for card in attackers if card.id not in taken and fighters.evasion(card, blocker) is None]
    plan = plan_blocks(view, decision.seat, attackers)
    best = next((card for card in free if plan.get(card.id) == blocker.id), None)
    return _then(option, label("against", card=best.name), _step("against", best)) if best and free[1:] else None


def _defences(view: RiseView, decision: Decision) -> Iterator[Shorthand]:
    """Close the blocks as they stand, and put all that gets through on one Summoner."""
    living = view.players[decision.seat].living
    hits = preview_combat(view, decision).hits_on(decision.seat) if decision.kind == "block" and living[1:] else {}
    named = [hit for id, hit in hits.items() if fighters.is_named_by_defender(view.constants[id], hit)]
    for summoner in living if named else ():
        steps = ["done" if decision.draft else "pass", _step("all-on" if named[1:] else "take", summoner)]
        yield Shorthand(_step("all-on", summoner), label("takes", card=summoner.name, n=sum(named)), steps=steps)
