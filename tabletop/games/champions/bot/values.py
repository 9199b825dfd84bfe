"""What the rules of thumb value things at. The unit is a point of damage to the villain."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Values:
    """`scripts/simulations/champions_tuning.py` tunes them on simulated games."""

    # The length of the game
    pace: float = 4.6  # The damage that each player deals the villain in a round.
    foresight: float = 6.5  # The most rounds that anything is expected to last.
    haste: float = 0.91  # What damage gains in worth as the end comes in sight.
    patience: float = 0.78  # On damage to a villain who has another stage to come.

    # Hit points
    hit_point: float = 0.42
    defeat: float = 22.4
    safety: float = 1.93  # Each so many hit points make a defeat about three times less likely.
    boost: float = 1.36
    sting: float = 0.67  # The damage to expect for each point of what an enemy's text adds to its attack.

    # Threat
    threat: float = 0.83
    doom: float = 24.4  # What it costs to have no room left on the last main scheme.
    stage_lost: float = 10.0  # The same, for an earlier one.
    stage_text: float = 2.0  # Added to that for each point of harm that the next stage does each round.
    crew_threat: float = 0.95  # A point that one of several villains puts on a scheme of his own.
    leeway: float = 2.16  # Each so much room, for each player, makes that about three times less likely.
    mates_thwart: float = 0.98  # What each player who has yet to move is trusted to remove.
    side_threat: float = 0.34
    acceleration: float = 4.3
    hazard: float = 10.8
    crisis: float = 0.97  # As a share of what the next few points of threat off the main scheme are worth.
    scheme_text: float = 1.35
    breaking_point: float = 8.4
    unfinished_scheme: float = 0.84  # The share of its worth that is earned by work which does not finish it.

    # Enemies
    minion: float = 0.98
    minion_hit_point: float = 0.59
    minion_attack: float = 1.44
    minion_scheme: float = 0.77
    minion_text: float = 0.53
    guard: float = 1.51
    unfinished_minion: float = 0.84
    tough_removed: float = 2.03
    attachment: float = 2.18  # For each point of its bonuses.
    attachment_text: float = 1.89
    trouble: float = 4.6
    setback: float = 2.14

    # Cards
    resource: float = 1.22  # What a resource or a card costs, when there is nothing better to go by.
    card_drawn: float = 2.08
    spare_resource: float = 0.28  # One that the turn's plan has no use for.
    income: float = 2.31  # A card or a resource that comes in a later round.
    later_threat: float = 1.4
    later_hit_point: float = 0.82
    power: float = 0.87
    lasting: float = 1.17  # On what a card yields round after round.
    stored: float = 1.0  # On what it yields a fixed number of times.
    ready: float = 2.01
    stun: float = 0.96  # As a share of what the attack would cost.
    confuse: float = 2.79
    cancel: float = 3.6
    summons: float = 6.1  # Putting an ally into play.
    benefit: float = 0.97
    least_kept: float = 0.52  # A card is kept for the next round if it is worth this much more than it costs.
    least_dealt: float = 1.73  # The same, for the opening hand.
    answer: float = 0.65  # The chance that an interrupt or a response in hand finds its moment.

    own_turn: float = 0.8  # On the price of an interrupt or a response in the seat's own turn.
    free_first: float = 1.0  # How much less than a paid blow a free one may gain a point, and still go first.
    mates_strike: float = 3.3  # The damage that each player who has yet to move is trusted to have in hand.

    # Allies and defence
    asking: float = 0.92  # A team-mate is asked to defend only to save this much more.
    ally_use: float = 0.74
    block: float = 3.6  # What an ally will save by defending with its last hit point.
    hero_defense: float = 0.98  # On the basic power that a hero gives up by defending.

    # Form
    idleness: float = 1.53  # What it costs to spend a whole turn as the alter-ego.
    hero_perks: float = 0.87  # On the Actions that only the hero can use.
    rest: float = 0.03  # What a round as the alter-ego is worth, apart from all that is counted.
    rest_perks: float = 0.77  # On the cards and abilities that it gives.
    rest_again: float = 0.6  # On the recovery that the next turn may begin with.
    thwart_to_rest: float = 2.09  # The threat that a hero hopes to remove, so as to be able to retreat.
    exposure: float = 0.99  # On the damage that a hero expects in the villain phase.


VALUES = Values()
