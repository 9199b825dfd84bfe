"""What the rules of thumb value things at. The unit is a point of damage to the villain."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Values:
    """`scripts/simulations/champions_tuning.py` tunes them on simulated games."""

    # The length of the game
    pace: float = 3.9  # The damage that each player deals the villain in a round.
    foresight: float = 5.8  # The most rounds that anything is expected to last.
    looming: float = 3.0  # With fewer rounds than this to go, all but damage is worth less than usual.
    final_push: float = 1.5  # The rounds that a team saves at the end, by spending everything on damage.
    haste: float = 0.8  # What damage gains in worth as the end comes in sight.
    patience: float = 0.79  # On damage to a villain who has another stage to come.
    stage_ended: float = 3.0  # The damage that is not thought wasted, beyond what defeats a stage.
    stored_damage: float = 0.9
    unfilled: float = 1.0  # Each counter that a card which stores damage goes without.
    slog: float = 2.0  # The damage that takes as long to deal as a point of threat takes to clear for good.
    diversion: float = 1.2  # On damage to a villain whose defeat wins nothing.

    # Hit points
    hit_point: float = 0.48
    defeat: float = 14.33
    safety: float = 1.43  # Each so many hit points make a defeat about three times less likely.
    boost: float = 1.23
    sting: float = 0.8  # The damage to expect for each point of what an enemy's text adds to its attack.

    # Threat
    threat: float = 0.82
    drift: float = 1.0  # The threat that comes for each player in a round, besides the main scheme's own.
    doom: float = 16.37  # What it costs to have no room left on the last main scheme.
    last_stand: float = 4.0  # With fewer rounds to go, a stage that cannot be thwarted may last long enough.
    stage_lost: float = 5.0  # What it costs to have no room left on an earlier main scheme.
    stage_text: float = 1.8  # Added to that for each point of harm that the next stage does each round.
    crew_threat: float = 1.2  # A point that one of several villains puts on a scheme of his own.
    leeway: float = 2.04  # Each so much room, for each player, makes that about three times less likely.
    stage_leeway: float = 1.5  # The same, on an earlier main scheme.
    mates_thwart: float = 0.5  # The share of their THW that those who have yet to move are trusted to use.
    way_out: float = 0.6  # What a point is worth besides, where clearing the main scheme wins.
    collected: float = 2.5  # A card in The Collection, apart from the danger of filling it.
    breaking_point: float = 6.6

    # Side schemes, minions and attachments: the harm that each does in a round
    acceleration: float = 1.63
    hazard: float = 5.23
    crisis: float = 1.51
    emboldening: float = 0.93  # A side scheme that adds to the villain's ATK.
    scheme_text: float = 0.52
    minion: float = 0.34
    minion_attack: float = 0.68
    minion_scheme: float = 0.4
    minion_text: float = 0.34
    attachment: float = 0.52  # For each point of its bonuses.
    attachment_text: float = 0.49

    # Being rid of them
    delay: float = 1.3  # The rounds that one lasts, if it is left for later.
    scheme_work: float = 1.28  # A point of its threat.
    minion_hit_point: float = 0.97
    blow: float = 0.46  # The damage that is wasted in defeating a minion.
    side_threat: float = 0.15  # A point of threat, even on a side scheme that does nothing.
    shield: float = 4.0  # A side scheme that keeps an enemy from taking damage.
    captive: float = 2.5  # A card that lies under an encounter card.
    spoils: float = 0.6  # On what follows a side scheme's defeat.
    guard: float = 0.8
    minion_danger: float = 0.4  # On what its next attack would cost, on top of the villain's.
    left_to_mates: float = 0.9  # On a minion, while other players have yet to move.
    unfinished_scheme: float = 0.97  # The share of its worth that is earned by work which does not finish it.
    unfinished_minion: float = 0.85
    out_of_reach: float = 0.68  # The same for either, where it cannot be finished this round.
    in_hand: float = 1.5  # The damage, or the threat, that a player's cards are trusted to add in reaching that.
    tough_removed: float = 2.4

    # What may come
    drone: float = 1.6  # Apart from its first activation.
    crowd: float = 0.2  # Added to that for each minion in play.
    trouble: float = 5.0
    setback: float = 1.3

    # Cards
    resource: float = 0.83  # What a resource or a card costs, when there is nothing better to go by.
    card_drawn: float = 1.53
    spare_resource: float = 0.22  # One that the turn's plan has no use for.
    counter: float = 0.37  # A resource that a counter makes, if it is kept for a later round.
    income: float = 1.5  # A card or a resource that comes in a later round.
    later_threat: float = 1.36
    later_hit_point: float = 0.57
    power: float = 0.8
    lasting: float = 1.82  # On what a card yields round after round.
    stored: float = 1.2  # On what it yields a fixed number of times.
    ready: float = 2.1
    stun: float = 0.89  # As a share of what the attack would cost.
    confuse: float = 2.8
    cancel: float = 3.0
    summons: float = 5.5  # Putting an ally into play.
    benefit: float = 0.9
    double_resource: float = 1.8  # To have one in hand, for each icon past the first.
    least_kept: float = 2.4  # A card is kept for the next round if it is worth this much more than it costs.
    least_dealt: float = 1.58  # The same, for the opening hand.
    thrift: float = 0.26  # On the rest of that worth, against spending the card now.
    answer: float = 0.6  # The chance that an interrupt or a response in hand finds its moment.

    own_turn: float = 0.84  # On the price of an interrupt or a response in the seat's own turn.
    free_first: float = 1.29  # How much less than a paid blow a free one may gain a point, and still go first.
    mates_strike: float = 3.1  # The damage that each player who has yet to move is trusted to have in hand.

    # Allies and defence
    asking: float = 0.96  # A team-mate is asked to defend only to save this much more.
    ally_use: float = 0.92
    ally_store: float = 0.6  # On what its counters can buy.
    ally_spent: float = 0.82  # On what it loses by defending.
    block: float = 3.12  # What an ally will save by defending a usual attack with its last hit point.
    cover: float = 0.6  # On what a first ally would save besides, by defending a hero who is in danger.
    defence_perks: float = 0.7  # On what the cards that answer a defence would give.
    hero_defense: float = 0.96  # On the basic power that a hero gives up by defending.

    # Form
    idleness: float = 1.3  # What it costs to spend a whole turn as the alter-ego.
    hero_perks: float = 0.95  # On the Actions that only the hero can use.
    rest: float = 0.7  # What a round as the alter-ego is worth, apart from all that is counted.
    rest_perks: float = 0.7  # On the cards and abilities that it gives.
    rest_again: float = 0.52  # On the recovery that the next turn may begin with.
    thwart_to_rest: float = 1.15  # The threat that a hero hopes to remove, so as to be able to retreat.
    exposure: float = 1.18  # On the damage that a hero expects in the villain phase.


VALUES = Values()
