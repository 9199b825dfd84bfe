"""What the heuristics value things at. The unit is about one point of damage to the villain."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Values:
    """The defaults are the greedy bot's. A factor multiplies the usual value of what it is named for."""

    threat_factor: float = 1.0
    side_scheme_factor: float = 1.0
    minion_factor: float = 1.0
    hit_point_factor: float = 1.0
    ally_factor: float = 1.5
    upgrade_factor: float = 0.9  # Supports count as upgrades.
    hero_defense_factor: float = 1.5  # On the power that a hero gives up by exhausting to defend.
    ally_defense_factor: float = 1.1  # On the power that an ally gives up with the hit points it loses defending.
    feared_threat: float = 0.0  # For each player, beyond the threat that is sure to come.
    least_threat_price: float = 0.3
    income: float = 0.0  # Added for a card that will draw or pay every round, before the villain's last stage.
    resource: float = 0.4
    card_played: float = 1.0  # What playing a card costs beyond its price, in resources.
    cancel: float = 4.0
    encounter_removed: float = 4.0
    threat_taken: float = -1.0  # Added for taking threat as damage.
    spare_hit_points: float = 2.0  # A hero retreats when the coming attacks may leave it no more than this.
    spare_threat: float = 1.0  # The room on the main scheme, for each player, that a hero needs to retreat early.
    ally_lost: float = 3.0  # The loss when an ally is defeated by using its own power.

    # Cards and abilities
    card_drawn: float = 1.2
    threat_prevented: float = 1.2
    benefit: float = 2.0  # For an effect that has no better description than that it is welcome.
    character_readied: float = 2.2
    villain_stunned: float = 2.0  # Added to its ATK.
    hero_form: float = 1.7
    hero_status_shed: float = 2.1  # An ally's counts 1: a hero's also frees its events.
    energy_stored: float = 0.6
    resource_for_response: float = 0.8
    resource_for_action: float = 0.5
    prevention_card: float = 1.2  # The loss of the card that prevents damage.
    sweep_card: float = 1.5  # The loss of the card that damages every enemy.
    healing_wasted: float = 0.9
    ally_hit_point: float = 0.8
    ally_exhausted: float = 0.8
    late_ally_factor: float = 0.8  # It replaces `ally_factor` when the game is nearly won.
    resource_card_kept: float = 5.0
    least_kept: float = 3.0  # A card of less value than this is discarded when the hand is refilled.
    last_hit_point: float = 10.0

    # Enemies and schemes
    minion: float = 1.3
    minion_attack: float = 1.2
    minion_scheme: float = 0.4
    minion_guard: float = 2.0
    minion_share: float = 0.8  # How much of a minion's value is earned by damage that does not defeat it.
    minion_damage: float = 0.2
    tough_removed: float = 2.6
    damage_wasted: float = 0.4
    late_damage_factor: float = 1.5  # On damage to the villain when the game is nearly won.
    crisis_threat: float = 1.2
    icon_threat: float = 1.8  # A point of threat on a side scheme with an acceleration or hazard icon.
    side_threat: float = 0.5
    side_scheme_defeated: float = 1.5
    early_threat_price: float = 1.3  # The most that a point is worth on a main scheme that is not the last.
    scheme_saved: float = 5.0  # For taking the threat that would have completed the main scheme.


GREEDY = Values()
SEARCH = Values(
    threat_factor=1.45,
    side_scheme_factor=1.4,
    minion_factor=1.3,
    hit_point_factor=0.55,
    ally_factor=1.65,
    upgrade_factor=0.7,
    hero_defense_factor=1.9,
    ally_defense_factor=1.8,
    feared_threat=0.7,
    least_threat_price=0.75,
    income=9.8,
    resource=0.1,
    card_played=1.35,
    cancel=5.7,
    encounter_removed=2.5,
    threat_taken=-2.3,
    spare_hit_points=6.8,
    spare_threat=1.2,
    ally_lost=2.0,
)
"""The search bot's values, tuned on simulated games against Rhino. It builds early and recovers often."""
