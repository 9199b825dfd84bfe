"""All that a view says of a card, a pile or a player."""

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import ACE, DEFENCE, SPECIAL_RANKS, attack_and_defence
from tabletop.games.duelo.terms import DRAW_PILE, EFFECT_KINDS_IN_TURN, GRAVEYARD, PHASES, EffectKind, life_of
from tabletop.games.duelo.view.previews import played_now
from tabletop.games.duelo.view.views import CardView, DuelView, FighterView, PlayerView


def inspect(view: DuelView, subject: Subject) -> Sheet | None:
    if subject == DRAW_PILE:
        lines = [text("duelo.sheet.draw-pile", n=view.draw_pile)]
        if view.top_of_draw_pile is not None:
            lines.append(text("duelo.sheet.known-top", card=view.top_of_draw_pile.name))
        return Sheet(text("duelo.zone.draw-pile"), lines, "DU-6", lines[0])
    if subject == GRAVEYARD:
        lines = [text("duelo.sheet.graveyard", n=len(view.graveyard))]
        if view.graveyard:
            lines.append(text("duelo.sheet.from-the-top", cards=[card.name for card in reversed(view.graveyard)]))
        return Sheet(text("duelo.zone.graveyard"), lines, "DU-4", text("duelo.sheet.browse", n=len(view.graveyard)))
    for seat, side in enumerate(view.players):
        if subject == life_of(seat):
            standing = text("duelo.sheet.player", life=max(side.life, 0), n=side.hand_size)
            return Sheet(player(seat), [standing, *_known_hand(side)], "DU-3")
    card = view.card(subject)
    if card is None:
        return None
    lines = _fighter_lines(card) if isinstance(card, FighterView) else _printed_lines(view, card)
    if card.id in view.played:
        lines.append(text("duelo.sheet.played"))
    entry = SPECIAL_RANKS.get(card.printed.rank, "DU-2")
    return Sheet(text("duelo.sheet.title", card=card.name), lines, entry, _brief(view, card))


def _brief(view: DuelView, card: CardView) -> Text:
    """The whole card."""
    printed = card.printed
    if isinstance(card, FighterView):
        status = "tapped" if card.tapped else "sick" if card.sick else "number"
        return text(f"duelo.brief.{status}", card=card.name, attack=card.attack, defence=card.defence)
    if printed.is_number and printed.suit is not None:
        message = "duelo.brief.ace" if printed.rank == ACE else "duelo.brief.number"
        return text(message, card=card.name, attack=printed.rank, defence=DEFENCE[printed.suit])
    return text("duelo.brief.special", card=card.name, **{kind.value: printed.effect(kind) for kind in EffectKind})


def _printed_lines(view: DuelView, card: CardView) -> list[Text]:
    printed = card.printed
    if printed.is_number and printed.suit is not None:
        lines = [text("duelo.sheet.figures", attack=printed.rank, defence=DEFENCE[printed.suit])]
        lines.append(text("duelo.sheet.cost", suit=printed.suit.text))
        return [*lines, text("duelo.sheet.ace")] if printed.rank == ACE else lines
    now = view.only_effect
    return [
        text(f"duelo.sheet.effect{'-now' if kind is now else ''}", kind=kind.text, effect=printed.effect(kind))
        for kind in EFFECT_KINDS_IN_TURN
    ]


def _fighter_lines(card: FighterView) -> list[Text]:
    lines = [text("duelo.sheet.figures", attack=card.attack, defence=card.defence)]
    if card.tapped:
        lines.append(text("duelo.sheet.tapped", card=card.name))
    if card.sick:
        lines.append(text("duelo.sheet.sick"))
    if card.returns_to is not None:
        lines.append(text("duelo.sheet.held", player=player(card.returns_to)))
    if card.suit is not card.printed.suit:
        lines.append(text("duelo.sheet.resuited", suit=card.suit.text))
    for applied, cause in enumerate(("base", *card.changes)):
        attack, defence = attack_and_defence(card.printed.rank, card.suit, card.changes[:applied])
        lines.append(text(f"duelo.sheet.step.{cause}", attack=attack, defence=defence, suit=card.suit.text))
    return lines


def describe(view: DuelView) -> list[Text]:
    lines = [] if view.best_of is None else [score(view)]
    if view.stage.phase in PHASES:
        phase = text(f"duelo.phase.{view.stage.phase}")
        lines.append(text("duelo.told.turn", turn=view.turn, player=player(view.active), phase=phase))
    if view.only_effect is not None:
        lines.append(text("duelo.told.effect-kind", kind=view.only_effect.text))
    for seat, side in enumerate(view.players):
        lines.append(text("duelo.told.player", player=player(seat), life=max(side.life, 0), n=side.hand_size))
        lines += _known_hand(side)
        for card in side.line:
            lines.append(text("duelo.told.held" if card.is_held else "duelo.told.fighter", card=_brief(view, card)))
    for attack in view.attacks:
        attacker, blockers = view.fighters[attack.attacker].name, [view.fighters[id].name for id in attack.blockers]
        how = "blocked" if blockers else "stopped" if attack.blocked else "attack"
        lines.append(text(f"duelo.told.{how}", card=attacker, cards=blockers))
    lines.append(text("duelo.told.piles", pile=view.draw_pile, graveyard=len(view.graveyard)))
    if buried := [card.name for card in reversed(view.graveyard) if card.printed.is_special]:
        lines.append(text("duelo.told.buried", cards=buried))
    return lines


def describe_hand(view: DuelView, seat: int) -> list[Text]:
    """A figure or a joker is described by what it would do now or else, by all four of its effects."""
    return [
        (None if view.any_effect else played_now(view, card)) or _brief(view, card) for card in view.players[seat].hand
    ]


def _known_hand(side: PlayerView) -> list[Text]:
    known = [] if side.hand_open else [card.name for card in side.hand]
    return [text("duelo.sheet.known-hand", cards=known)] if known else []


def score(view: DuelView) -> Text:
    first, second = view.players
    names = {"first": player(0), "second": player(1)}
    if view.best_of is None:
        return text("duelo.score.life", **names, a=max(first.life, 0), b=max(second.life, 0), turn=view.turn)
    return text("duelo.score.match", **names, a=first.cotos, b=second.cotos, c=first.games, d=second.games)
