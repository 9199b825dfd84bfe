"""What the rules of thumb value things at. The unit is a point of damage to the villain."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Values:
    """`scripts/simulations/champions_tuning.py` tunes them on simulated games."""

    # The length of the game
    pace: float = 4.5  # The damage that each player deals the villain in a round.
    foresight: float = 6.0  # The most rounds that anything is expected to last.
    haste: float = 0.8  # What damage gains in worth as the end comes in sight.
    patience: float = 1.0  # On damage to a villain who has another stage to come.

    # Hit points
    hit_point: float = 0.6
    defeat: float = 25.0
    safety: float = 2.2  # Each so many hit points make a defeat about three times less likely.
    boost: float = 1.4
    sting: float = 0.7  # The damage to expect for each point of what an enemy's text adds to its attack.

    # Threat
    threat: float = 0.75
    doom: float = 25.0  # What it costs to have no room left on the last main scheme.
    stage_lost: float = 14.0  # The same, for an earlier one.
    stage_text: float = 3.0  # Added to that for each point of harm that the next stage does each round.
    crew_threat: float = 1.0  # A point that one of several villains puts on a scheme of his own.
    leeway: float = 1.8  # Each so much room, for each player, makes that about three times less likely.
    mates_thwart: float = 1.0  # What each player who has yet to move is trusted to remove.
    side_threat: float = 0.4
    acceleration: float = 4.5
    hazard: float = 9.0
    crisis: float = 1.0  # As a share of what the next few points of threat off the main scheme are worth.
    scheme_text: float = 1.5
    breaking_point: float = 9.0
    unfinished_scheme: float = 0.85  # The share of its worth that is earned by work which does not finish it.

    # Enemies
    minion: float = 1.0
    minion_hit_point: float = 0.6
    minion_attack: float = 1.7
    minion_scheme: float = 0.7
    minion_text: float = 0.6
    guard: float = 1.5
    unfinished_minion: float = 0.85
    tough_removed: float = 2.2
    attachment: float = 2.5  # For each point of its bonuses.
    attachment_text: float = 2.0
    trouble: float = 4.5
    setback: float = 1.6

    # Cards
    resource: float = 1.7  # What a resource or a card costs, when there is nothing better to go by.
    card_drawn: float = 1.8
    spare_resource: float = 0.3  # One that the turn's plan has no use for.
    income: float = 1.7  # A card or a resource that comes in a later round.
    later_threat: float = 1.2
    later_hit_point: float = 0.9
    power: float = 0.8
    lasting: float = 1.0  # On what a card yields round after round.
    stored: float = 0.9  # On what it yields a fixed number of times.
    ready: float = 2.2
    stun: float = 0.9  # As a share of what the attack would cost.
    confuse: float = 3.0
    cancel: float = 4.0
    summons: float = 5.5  # Putting an ally into play.
    benefit: float = 1.0
    least_kept: float = 1.0  # A card is kept for the next round if it is worth this much more than it costs.
    least_dealt: float = 1.5  # The same, for the opening hand.
    answer: float = 0.8  # The chance that an interrupt or a response in hand finds its moment.

    own_turn: float = 0.7  # On the price of an interrupt or a response in the seat's own turn.
    mates_strike: float = 3.0  # The damage that each player who has yet to move is trusted to have in hand.

    # Allies and defence
    asking: float = 1.0  # A team-mate is asked to defend only to save this much more.
    ally_use: float = 0.9
    block: float = 3.2  # What an ally will save by defending with its last hit point.
    hero_defense: float = 1.1  # On the basic power that a hero gives up by defending.

    # Form
    idleness: float = 1.5  # What it costs to spend a whole turn as the alter-ego.
    hero_perks: float = 0.8  # On the Actions that only the hero can use.
    rest: float = 0.0  # What a round as the alter-ego is worth, apart from all that is counted.
    rest_perks: float = 0.8  # On the cards and abilities that it gives.
    rest_again: float = 0.7  # On the recovery that the next turn may begin with.
    thwart_to_rest: float = 2.0  # The threat that a hero hopes to remove, so as to be able to retreat.
    exposure: float = 1.0  # On the damage that a hero expects in the villain phase.


VALUES = Values()
