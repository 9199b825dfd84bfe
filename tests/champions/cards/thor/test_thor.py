"""The Thor pack. Thor has 14 hit points, THW 1, ATK 2 and DEF 2."""

import pytest

from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight
from tests.scenario import say

DEFENDER = "Defender of the Nine Realms"


def thor(*mates, **options):
    return Fight("thor", *mates, **options)


def test_thor_draws_two_for_the_first_minion_of_a_phase():
    game = thor().deal("Hydra Mercenary").reveal("Sandman", "06001a")
    assert game.hand() == [FILLER] * 2 and game.all("Sandman") and game.asked == (0, "turn")


def test_thor_draws_nothing_for_a_team_mates_minion():
    assert thor("iron-man").reveal("Sandman", seat=1).decision.kind == "turn"


@pytest.mark.parametrize("pile", ["deck", "discarded"])
def test_odinson_fetches_mjolnir_once_a_round(pile):
    game = getattr(thor().alter_ego(), pile)("Mjolnir").turn("Odinson")
    assert game.hand() == ["Mjolnir"] and not game.offers("Odinson")


@pytest.mark.parametrize("face", ["06001a", "06001b"])
def test_lady_sif_readies_either_side(face):
    game = thor().where("me", exhausted=True, face=face).holding("Lady Sif", *CASH).turn("Lady Sif", "Lady Sif")
    assert not game.me.exhausted


def test_lady_sif_does_not_ready_the_ally_who_is_called_thor():
    game = thor().holding("Lady Sif", *CASH)
    jane = game.put("13011", exhausted=True)
    assert game.turn("Lady Sif").asked == (0, "turn") and jane.exhausted


def test_baron_zemo_comes_too_late_to_stop_the_thwart_that_brings_him():
    game = thor(threat=5).holding(DEFENDER).encounters("Baron Zemo").turn(DEFENDER, "pass", "pass")
    assert (game.main.threat, game.the("Baron Zemo").seat) == (2, 0)


def test_defender_of_the_nine_realms():
    game = thor(threat=5).holding(DEFENDER).encounters("Advance", "Shocker").turn(DEFENDER, "06001a")
    assert (game.main.threat, game.the("Shocker").seat, game.discards(None)) == (2, 0, ["Advance"])
    assert (game.me.damage, len(game.hand())) == (0, 2)


def test_a_confused_defender_of_the_nine_realms_still_brings_its_minion():
    game = thor(threat=5).where("me", statuses=[CONFUSED]).holding(DEFENDER).encounters("Shocker")
    game.turn(DEFENDER, "pass")
    assert (game.main.threat, game.me.statuses) == (5, []) and game.all("Shocker")


def test_mc_140_a_cost_that_finds_no_minion_gives_nothing():
    game = thor(threat=5).holding(DEFENDER).turn(DEFENDER)
    assert (game.main.threat, game.state.acceleration, game.discards()) == (5, 1, [DEFENDER])


def test_for_asgard_fetches_any_asgard_card_for_an_alter_ego():
    game = thor().alter_ego().holding("For Asgard!", "Strength").deck("Heimdall", "Hercules").discarded("Asgard")
    game.turn("For Asgard!")
    assert game.offers("Asgard") and not game.offers("Hercules")
    assert game.go("Heimdall").hand() == ["Heimdall"]
    assert thor().holding("For Asgard!", "Strength").turn().rule_against("For Asgard!") == "MC-15"


@pytest.mark.parametrize(("label", "left"), [("", 1), (" from the discards", 0)])
def test_a_card_in_both_the_deck_and_the_discards_is_taken_from_either(label, left):
    god = "God of Thunder"
    game = thor().alter_ego().holding("For Asgard!", "Strength").deck(god, god).discarded(god).turn("For Asgard!")
    options = {say(option.label): option.id for option in game.decision.options}
    assert list(options) == [f"Choose {god}", f"Choose {god} from the discards"]
    game.go(options[f"Choose {god}{label}"])
    in_deck = game.named(game.state.players[0].deck).count(god)
    assert (game.hand(), game.discards().count(god), in_deck) == ([god], left, 2 - left)


def test_hammer_throw_overkills_and_returns_mjolnir():
    game = thor().having("Mjolnir", "Shocker").holding("Hammer Throw", *CASH).turn("Hammer Throw", "Shocker")
    assert (game.villain.damage, game.hand(), game.all("Mjolnir")) == (5, ["Mjolnir"], [])


def test_hammer_throw_needs_a_ready_mjolnir():
    assert not thor().holding("Hammer Throw", "Mjolnir", *CASH).turn().offers("Hammer Throw")
    game = thor().holding("Hammer Throw", *CASH)
    game.put("Mjolnir", exhausted=True)
    assert game.turn().rule_against("Hammer Throw") == "MC-35"


def test_a_stunned_hammer_throw_leaves_mjolnir_exhausted():
    game = thor().having("Mjolnir").where("me", statuses=[STUNNED]).holding("Hammer Throw", *CASH).turn("Hammer Throw")
    assert game.villain.damage == 0 and game.the("Mjolnir").exhausted


@pytest.mark.parametrize(
    ("spent", "x"),
    [(["Energy"], 1), (["Energy", "Strength"], 2), (["Energy", "Energy"], 3), (["Vibranium", "Asgard"], 2)],
)
def test_mc_134_x_is_the_energy_spent_beyond_the_cards_own_cost(spent, x):
    game = thor("iron-man").having("Titania").having("Shocker", seat=1).holding("Lightning Strike", *spent)
    game.turn().do("Lightning Strike", *spent, "pay")
    assert (game.villain.damage, game.the("Titania").damage, game.the("Shocker").damage) == (x, x, 0)


def test_paying_for_lightning_strike_counts_x_and_promises_no_less():
    game = thor().holding("Lightning Strike", "Energy", "Strength").turn().do("Lightning Strike", "Energy", "Strength")
    assert say(game.decision.prompt).endswith("X is 2.") and "1 damage" not in (game.preview() or "")


def test_mc_134_a_discount_lowers_what_is_paid_and_not_x():
    game = thor().having("Helicarrier").holding("Lightning Strike", "Energy").turn("Helicarrier")
    assert game.do("Lightning Strike", "Energy", "pay").villain.damage == 2


@pytest.mark.parametrize(("cards", "damage", "statuses"), [(["Mjolnir"], 1, [TOUGH]), ([], 0, [])])
def test_lightning_strike_ignores_tough_when_aerial(cards, damage, statuses):
    game = thor().having(*cards).where("villain", statuses=[TOUGH]).holding("Lightning Strike", "Energy")
    game.turn("Lightning Strike")
    assert (game.villain.damage, game.villain.statuses) == (damage, statuses)


def test_asgard_the_helmet_and_mjolnir():
    game = thor().having("Asgard", "Thor's Helmet", "Mjolnir")
    assert [game.stat(game.me, stat) for stat in ("hand_size", "hit_points", "attack")] == [5, 19, 3]
    assert game.has_trait(game.me, "aerial")
    game.alter_ego()
    assert (game.stat(game.me, "hand_size"), game.left(game.me), game.has_trait(game.me, "aerial")) == (6, 19, False)


def test_god_of_thunder_pays_for_a_hero_only():
    assert thor().having("God of Thunder").holding("Mjolnir").turn("Mjolnir").the("God of Thunder").exhausted
    assert not thor().alter_ego().having("God of Thunder").holding("Mjolnir").turn().offers("Mjolnir")


# His obligation and Loki


@pytest.mark.parametrize("place", ["holding", "having"])
def test_odins_anger_takes_mjolnir_and_stuns(place):
    game = getattr(thor(), place)("Mjolnir").reveal("Odin's Anger", "stay")
    assert (game.discards(), game.me.statuses, game.discards(None)) == (["Mjolnir"], [STUNNED], ["Odin's Anger"])


def test_mc_42_odins_anger_must_be_settled_by_an_odinson_who_has_nothing_else_to_lose():
    game = thor().having("Mjolnir").reveal("Odin's Anger", "flip", "settle")
    assert game.me.exhausted and game.all("Mjolnir") and game.discards(None) == []
    game = thor().alter_ego().where("me", statuses=[STUNNED]).reveal("Odin's Anger")
    assert game.named(game.state.removed) == ["Odin's Anger"]
    game = thor().where("me", statuses=[STUNNED]).reveal("Odin's Anger", "stay")
    assert game.discards(None) == ["Odin's Anger"]


def test_family_feud_counts_every_asgard_card():
    game = thor().having("Mjolnir", "Loki", "Hercules").reveal("Family Feud")
    assert game.the("Family Feud").threat == 2 + 3


@pytest.mark.parametrize(("top", "lokis", "spilled"), [("Advance", [0], 0), ("Shocker", [], 4)])
def test_loki_heals_on_a_treachery(top, lokis, spilled):
    game = thor().having("Mjolnir", "Loki").encounters(top).holding("Hammer Throw", *CASH).turn("Hammer Throw", "Loki")
    assert ([loki.damage for loki in game.all("Loki")], game.villain.damage) == (lokis, spilled)
    assert game.discards(None)[0] == top


def test_frost_giant_is_tough_and_as_a_boost_stuns_whom_the_villain_damages():
    assert thor().put("Frost Giant").statuses == [TOUGH]
    game = thor().encounters("Frost Giant").activate("pass")
    assert (game.me.damage, game.me.statuses) == (3, [STUNNED])
    assert thor().alter_ego().encounters("Frost Giant").activate().me.statuses == []


def test_trickster():
    game = thor().deck("Mjolnir", "Jarnbjorn", "Heimdall", "Asgard").reveal("Trickster")
    assert (game.main.threat, len(game.discards())) == (2, 3)


# The aspect and basic cards


def test_hercules_costs_one_less_for_each_of_your_minions():
    game = thor("iron-man").having("Shocker", "Sandman").holding("Hercules", *CASH).turn("Hercules")
    assert game.all("Hercules") and game.hand() == []
    game = thor("iron-man").having("Shocker").having("Sandman", seat=1).holding("Hercules", *CASH).turn()
    assert game.rule_against("Hercules") == "MC-12"


@pytest.mark.parametrize(("paid", "damage"), [("Strength", 2), ("Energy", 3)])
def test_valkyrie(paid, damage):
    game = thor().having("Titania").holding("Valkyrie", paid, "Genius").turn("Valkyrie", "Valkyrie")
    assert game.the("Titania").damage == damage


@pytest.mark.parametrize(("cards", "steps", "seat"), [(["Mjolnir"], ["06001a"], 0), ([], [], 1)])
def test_get_over_here(cards, steps, seat):
    game = thor("iron-man").having(*cards).having("Shocker", seat=1).holding("Get Over Here!")
    game.turn("Get Over Here!", *steps)
    assert (game.the("Shocker").damage, game.the("Shocker").seat, len(game.hand())) == (1, seat, 2 * len(steps))


@pytest.mark.parametrize(("cards", "seat", "can"), [(["Mjolnir"], 1, True), (["Mjolnir"], 0, False), ([], 1, False)])
def test_mc_15_get_over_here_can_be_played_on_a_minion_who_takes_no_damage_only_to_move_it(cards, seat, can):
    game = thor("iron-man").having(*cards).holding("Get Over Here!")
    robot = game.put("Edison's Giant Robot", seat)
    assert game.turn().offers("Get Over Here!") is can
    if can:
        assert (game.go("Get Over Here!").left(robot), robot.seat) == (8, 0)


def test_mc_140_a_minion_does_not_engage_its_own_player_again():
    game = thor().having("Mjolnir", "Shocker").holding("Get Over Here!").turn("Get Over Here!")
    assert (game.asked, game.hand()) == ((0, "turn"), [])


def test_mean_swing_exhausts_a_weapon_for_a_basic_attack():
    game = thor().having("Mjolnir").holding("Mean Swing").turn("06001a", "Rhino", "Mean Swing")
    assert game.villain.damage == 6 and game.the("Mjolnir").exhausted
    assert thor().holding("Mean Swing").turn("06001a", "Rhino").villain.damage == 2
    assert (
        thor().having("Mjolnir").holding("Mean Swing", FILLER, *CASH).turn().do(FILLER, *CASH, "pay").villain.damage
        == 5
    )


def test_hall_of_heroes_counts_your_own_victories():
    game = thor().having("Hall of Heroes", "Hydra Bomber").turn("06001a", "Hydra Bomber", "Hall of Heroes")
    assert game.the("Hall of Heroes").counters == {"glory": 1}
    game = thor().having("Hall of Heroes", "Hydra Bomber", "Hercules").turn("Hercules", "Hydra Bomber")
    assert game.asked == (0, "turn") and game.the("Hall of Heroes").counters == {}


def test_hall_of_heroes_draws_three_for_three_glory():
    game = thor().alter_ego()
    game.put("Hall of Heroes", counters=3)
    hall = game.turn("Hall of Heroes").the("Hall of Heroes")
    assert (len(game.hand()), hall.counters, hall.exhausted) == (3, {}, True)
    game = thor().alter_ego()
    game.put("Hall of Heroes", counters=2)
    assert not game.turn().offers("Hall of Heroes")


def test_battle_fury():
    game = thor().having("Battle Fury", "Hydra Bomber").turn("06001a", "Hydra Bomber", "Battle Fury")
    assert (game.me.damage, game.me.exhausted, game.discards()) == (1, False, ["Battle Fury"])
    assert thor().having("Battle Fury", "Shocker").turn("06001a", "Shocker").asked == (0, "turn")


def test_battle_fury_goes_to_a_player_who_has_none():
    game = thor("iron-man").having("Battle Fury").holding("Battle Fury", "Strength").turn("Battle Fury")
    assert [fury.seat for fury in game.all("Battle Fury")] == [0, 1]


def test_jarnbjorn_adds_two_for_a_physical_resource():
    game = thor().having("Jarnbjorn", "Shocker").holding("Strength").turn("06001a", "Shocker", "Jarnbjorn", "Rhino")
    assert (game.villain.damage, game.hand()) == (2, [])
    assert thor().having("Jarnbjorn").holding("Genius").turn("06001a", "Rhino").asked == (0, "turn")


def heimdall(*top, only=False):
    game = thor().holding("Heimdall", "Genius", *CASH).encounters(*top, only=only)
    return game.turn("Heimdall", "Heimdall")


def test_mc_140_heimdall_looks_and_does_not_shuffle():
    game = heimdall("Advance", "Shocker", "Sandman", "Assault").go("Shocker", "Sandman")
    assert game.named(game.state.encounter_deck[::-1][:4]) == ["Sandman", "Advance", "Assault", BLANK]
    assert game.discards(None) == ["Shocker"]


def test_heimdall_at_the_end_of_the_deck():
    game = heimdall("Advance", "Shocker", only=True).go("Advance")
    assert (game.named(game.state.encounter_deck), game.state.acceleration) == (["Shocker"], 0)
    assert heimdall("Advance", only=True).state.acceleration == 1


def test_invulnerability():
    assert thor().holding("Invulnerability", *CASH).turn("Invulnerability").me.statuses == [TOUGH]


def test_under_surveillance_adds_four_to_the_scheme_once():
    game = thor("iron-man").holding("Under Surveillance", "Under Surveillance", *CASH).turn()
    game.do("Under Surveillance", "Strength", "pay")
    assert game.stat(game.main, "threshold") == 14 + 4 and game.rule_against("Under Surveillance") == "MC-41"


def test_under_surveillance_goes_with_its_stage():
    game = thor(villain="klaw", threat=9).encounters(BLANK, "Armored Guard").alter_ego()
    game.put("Under Surveillance", on=game.main)
    game.activate()
    assert game.discards() == ["Under Surveillance"]


def test_losing_under_surveillance_completes_a_scheme_that_has_its_threat():
    game = thor(threat=7)
    game.put("Under Surveillance", on=game.main)
    assert game.reveal("Caught Off Guard").state.outcome.winners == ()


def test_teamwork_adds_the_chosen_allys_matching_power():
    game = thor().having("Hercules", "Valkyrie").holding("Teamwork").turn("06001a", "Rhino", "Teamwork", "Valkyrie")
    assert (game.villain.damage, game.the("Valkyrie").exhausted, game.the("Valkyrie").damage) == (4, True, 0)
    game = thor(threat=5).having("Hercules").holding("Teamwork").turn("06001a", "The Break-In!", "Teamwork")
    assert game.main.threat == 3


@pytest.mark.parametrize(("paid", "left"), [("Strength", 2), ("Genius", 1)])
def test_second_wind_heals_any_identity(paid, left):
    game = thor("iron-man").alter_ego().where("mate", damage=6).holding("Second Wind", paid, "Energy")
    assert game.turn("Second Wind").mate.damage == left


def test_enhanced_physique_pays_for_a_hero_only():
    physique = thor().having("Enhanced Physique").holding("Mjolnir").turn("Mjolnir").the("Enhanced Physique")
    assert (physique.own_counters, physique.exhausted) == (2, True)
    assert not thor().alter_ego().having("Enhanced Physique").holding("Mjolnir").turn().offers("Mjolnir")


@pytest.mark.parametrize("place", ["having", "holding"])
def test_odinson_does_not_search_for_a_mjolnir_that_he_has(place):
    assert not getattr(thor().alter_ego(), place)("Mjolnir").turn().offers("Odinson")
