"""What the rules of thumb value things at. The unit is a point of damage to the villain."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Values:
    """`scripts/simulations/champions_tuning.py` tunes them on simulated games."""

    # The length of the game
    pace: float = 4.0  # The damage that each player deals the villain in a round.
    foresight: float = 5.8  # The most rounds that anything is expected to last.
    haste: float = 1.24  # What damage gains in worth as the end comes in sight.
    patience: float = 0.78  # On damage to a villain who has another stage to come.
    slog: float = 2.0  # The damage that takes as long to deal as a point of threat takes to clear for good.
    diversion: float = 1.2  # On damage to a villain whose defeat wins nothing.

    # Hit points
    hit_point: float = 0.37
    defeat: float = 16.1
    safety: float = 1.6  # Each so many hit points make a defeat about three times less likely.
    boost: float = 1.23
    sting: float = 0.68  # The damage to expect for each point of what an enemy's text adds to its attack.

    # Threat
    threat: float = 0.79
    doom: float = 22.6  # What it costs to have no room left on the last main scheme.
    stage_lost: float = 8.6  # The same, for an earlier one.
    stage_text: float = 1.65  # Added to that for each point of harm that the next stage does each round.
    crew_threat: float = 1.2  # A point that one of several villains puts on a scheme of his own.
    leeway: float = 2.24  # Each so much room, for each player, makes that about three times less likely.
    mates_thwart: float = 1.11  # What each player who has yet to move is trusted to remove.
    way_out: float = 0.6  # What a point is worth besides, where clearing the main scheme wins.
    collected: float = 2.5  # A card in The Collection, apart from the danger of filling it.
    side_threat: float = 0.3
    acceleration: float = 5.1
    hazard: float = 11.4
    crisis: float = 0.88  # As a share of what the next few points of threat off the main scheme are worth.
    scheme_text: float = 1.21
    breaking_point: float = 6.6
    unfinished_scheme: float = 1.02  # The share of its worth that is earned by work which does not finish it.

    # Enemies
    minion: float = 0.77
    minion_hit_point: float = 0.73
    minion_attack: float = 1.9
    minion_danger: float = 0.43  # On what its next attack would cost, on top of the villain's.
    minion_scheme: float = 0.94
    minion_text: float = 0.68
    guard: float = 1.6
    unfinished_minion: float = 0.65
    tough_removed: float = 2.88
    attachment: float = 2.08  # For each point of its bonuses.
    attachment_text: float = 2.06
    trouble: float = 4.7
    setback: float = 2.31

    # Cards
    resource: float = 0.93  # What a resource or a card costs, when there is nothing better to go by.
    card_drawn: float = 2.61
    spare_resource: float = 0.22  # One that the turn's plan has no use for.
    income: float = 2.92  # A card or a resource that comes in a later round.
    later_threat: float = 1.52
    later_hit_point: float = 0.7
    power: float = 0.74
    lasting: float = 1.51  # On what a card yields round after round.
    stored: float = 1.14  # On what it yields a fixed number of times.
    ready: float = 2.07
    stun: float = 0.89  # As a share of what the attack would cost.
    confuse: float = 4.1
    cancel: float = 2.99
    summons: float = 5.5  # Putting an ally into play.
    benefit: float = 0.95
    double_resource: float = 2.5  # To have one in hand, for each icon past the first.
    least_kept: float = 1.72  # A card is kept for the next round if it is worth this much more than it costs.
    least_dealt: float = 1.49  # The same, for the opening hand.
    answer: float = 0.53  # The chance that an interrupt or a response in hand finds its moment.

    own_turn: float = 0.84  # On the price of an interrupt or a response in the seat's own turn.
    free_first: float = 1.29  # How much less than a paid blow a free one may gain a point, and still go first.
    mates_strike: float = 3.1  # The damage that each player who has yet to move is trusted to have in hand.

    # Allies and defence
    asking: float = 0.96  # A team-mate is asked to defend only to save this much more.
    ally_use: float = 0.83
    block: float = 3.4  # What an ally will save by defending with its last hit point.
    hero_defense: float = 1.0  # On the basic power that a hero gives up by defending.

    # Form
    idleness: float = 1.34  # What it costs to spend a whole turn as the alter-ego.
    hero_perks: float = 0.95  # On the Actions that only the hero can use.
    rest: float = 0.17  # What a round as the alter-ego is worth, apart from all that is counted.
    rest_perks: float = 0.78  # On the cards and abilities that it gives.
    rest_again: float = 0.52  # On the recovery that the next turn may begin with.
    thwart_to_rest: float = 1.15  # The threat that a hero hopes to remove, so as to be able to retreat.
    exposure: float = 1.24  # On the damage that a hero expects in the villain phase.


VALUES = Values()
