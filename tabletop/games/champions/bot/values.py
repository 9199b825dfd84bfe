"""What the rules of thumb value things at. The unit is a point of damage to the villain."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Values:
    """`scripts/simulations/champions_tuning.py` tunes them on simulated games."""

    # The length of the game
    pace: float = 4.6  # The damage that each player deals the villain in a round.
    foresight: float = 6.2  # The most rounds that anything is expected to last.
    haste: float = 0.93  # What damage gains in worth as the end comes in sight.
    patience: float = 0.73  # On damage to a villain who has another stage to come.

    # Hit points
    hit_point: float = 0.44
    defeat: float = 20.6
    safety: float = 2.1  # Each so many hit points make a defeat about three times less likely.
    boost: float = 1.41
    sting: float = 0.69  # The damage to expect for each point of what an enemy's text adds to its attack.

    # Threat
    threat: float = 0.8
    doom: float = 21.8  # What it costs to have no room left on the last main scheme.
    stage_lost: float = 8.9  # The same, for an earlier one.
    stage_text: float = 1.97  # Added to that for each point of harm that the next stage does each round.
    crew_threat: float = 0.94  # A point that one of several villains puts on a scheme of his own.
    leeway: float = 2.15  # Each so much room, for each player, makes that about three times less likely.
    mates_thwart: float = 1.07  # What each player who has yet to move is trusted to remove.
    side_threat: float = 0.31
    acceleration: float = 4.3
    hazard: float = 10.6
    crisis: float = 0.91  # As a share of what the next few points of threat off the main scheme are worth.
    scheme_text: float = 1.36
    breaking_point: float = 8.8
    unfinished_scheme: float = 0.9  # The share of its worth that is earned by work which does not finish it.

    # Enemies
    minion: float = 0.96
    minion_hit_point: float = 0.57
    minion_attack: float = 1.49
    minion_danger: float = 0.5  # On what its next attack would cost, on top of the villain's.
    minion_scheme: float = 0.79
    minion_text: float = 0.57
    guard: float = 1.49
    unfinished_minion: float = 0.89
    tough_removed: float = 2.06
    attachment: float = 2.11  # For each point of its bonuses.
    attachment_text: float = 2.02
    trouble: float = 4.7
    setback: float = 2.11

    # Cards
    resource: float = 1.14  # What a resource or a card costs, when there is nothing better to go by.
    card_drawn: float = 2.27
    spare_resource: float = 0.27  # One that the turn's plan has no use for.
    income: float = 2.41  # A card or a resource that comes in a later round.
    later_threat: float = 1.36
    later_hit_point: float = 0.84
    power: float = 0.86
    lasting: float = 1.24  # On what a card yields round after round.
    stored: float = 1.01  # On what it yields a fixed number of times.
    ready: float = 1.98
    stun: float = 0.87  # As a share of what the attack would cost.
    confuse: float = 3.1
    cancel: float = 3.6
    summons: float = 5.9  # Putting an ally into play.
    benefit: float = 1.03
    double_resource: float = 2.6  # To have one in hand, for each icon past the first.
    least_kept: float = 0.8  # A card is kept for the next round if it is worth this much more than it costs.
    least_dealt: float = 1.95  # The same, for the opening hand.
    answer: float = 0.65  # The chance that an interrupt or a response in hand finds its moment.

    own_turn: float = 0.74  # On the price of an interrupt or a response in the seat's own turn.
    free_first: float = 1.01  # How much less than a paid blow a free one may gain a point, and still go first.
    mates_strike: float = 3.2  # The damage that each player who has yet to move is trusted to have in hand.

    # Allies and defence
    asking: float = 1.0  # A team-mate is asked to defend only to save this much more.
    ally_use: float = 0.88
    block: float = 3.7  # What an ally will save by defending with its last hit point.
    hero_defense: float = 0.94  # On the basic power that a hero gives up by defending.

    # Form
    idleness: float = 1.75  # What it costs to spend a whole turn as the alter-ego.
    hero_perks: float = 0.76  # On the Actions that only the hero can use.
    rest: float = 0.07  # What a round as the alter-ego is worth, apart from all that is counted.
    rest_perks: float = 0.7  # On the cards and abilities that it gives.
    rest_again: float = 0.67  # On the recovery that the next turn may begin with.
    thwart_to_rest: float = 1.84  # The threat that a hero hopes to remove, so as to be able to retreat.
    exposure: float = 1.06  # On the damage that a hero expects in the villain phase.


VALUES = Values()
