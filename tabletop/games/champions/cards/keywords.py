"""The abilities that follow from a card's figures and keywords (MC-28)."""

from tabletop.games.champions.cards.vocabulary import *
from tabletop.games.champions.rules import triggers
from tabletop.games.champions.rules.abilities import FIGURES, KEYWORDS
from tabletop.games.champions.rules.figures import act_has, figure
from tabletop.games.champions.rules.using import CardAbility


def _can_retaliate(use: Use) -> bool:
    state, attack = use.state, use.act
    if attack is None or not figure(state, use.this, Stat.RETALIATE):
        return False
    return state.has(attack.actor) and not act_has(state, attack, Keyword.RANGED)


def _strikes_quickly(use: Use) -> bool:
    return layer.has_keyword(use.state, use.this, Keyword.QUICKSTRIKE) and use.you.kind is Kind.HERO


RETALIATE = CardAbility(
    effect=deal(current(Stat.RETALIATE).of(THIS), ACTOR), when=Condition(_can_retaliate), forced=True, name="retaliate"
)
QUICKSTRIKE = CardAbility(effect=enemy_attack(THIS), when=Condition(_strikes_quickly), forced=True, name="quickstrike")
triggers.ATTACKED.keywords.append((FIGURES[Stat.RETALIATE], RETALIATE))
triggers.ENTERED.keywords.append((KEYWORDS[Keyword.QUICKSTRIKE], QUICKSTRIKE))
triggers.MOVED.keywords.append((KEYWORDS[Keyword.QUICKSTRIKE], QUICKSTRIKE))


def _teams_up(use: Use) -> bool:
    """A hero's set has the hero's name, which an ally may have too, and few alter-egos do (MC-112)."""
    return {one.printed.name.en.lower().replace(" ", "-") for one in FRIEND.find(use)} >= set(use.printed.team_up)


_TEAM_UP = only_if(Condition(_teams_up, questions.refuse("team-up", "MC-112")))


def printed_parts(card: Printed) -> list[Part]:
    """An attachment's powers and retaliate are its host's."""
    parts = [gains(THIS, keyword) for keyword in (*card.keywords, *card.icons)]
    parts += [_TEAM_UP] if card.team_up else []
    is_attachment = card.kind is Kind.ATTACHMENT
    figures = {str(stat): amount for stat, amount in card.powers.items() if is_attachment and amount}
    figures |= {"retaliate": card.retaliate} if card.retaliate else {}
    return [*parts, gets(HOST if is_attachment else THIS, None, **figures)]
