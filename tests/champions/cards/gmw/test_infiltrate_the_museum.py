"""Infiltrate the Museum, the Galactic Artifacts and the Menagerie Medley."""

import pytest

from tests.champions.cards.gmw.galaxy import TWO, Galaxy, names, opening
from tests.champions.positions import CASH, CONFUSED, STUNNED


class Museum(Galaxy):
    def __init__(self, *heroes, holds=0, **options):
        super().__init__("infiltrate-the-museum", *heroes, **options)
        self._add(self.main.held, ["Haymaker"] * holds, 0)

    @property
    def collection(self):
        return self.named(self.main.held)


def test_mc_158_the_collection_starts_with_each_players_top_card_face_up():
    state = opening("infiltrate-the-museum").state
    held = state.main_scheme(0).held
    assert [state.cards[id].owner for id in held] == [0, 1] and all(map(state.is_public, held))
    assert len(names(state, held)) == 2 and state.main_scheme(0).threat == 8


@pytest.mark.parametrize(("stage", "threat"), [(1, 0), (2, 0), (3, 2)])
def test_mc_158_a_defeated_minion_is_collected_with_its_attachment_and_an_event_is_not(stage, threat):
    game = Museum(stage=stage).holding("Haymaker", *CASH)
    bot = game.put("Servant Bot")
    game.put("Cloak of Hercules", on=bot)
    game.turn("Haymaker")
    assert (game.collection, game.main.threat) == (["Cloak of Hercules", "Servant Bot"], threat)
    assert sorted(game.discards()) == ["Haymaker", "Strength"]


def test_mc_158_a_card_discarded_as_a_cost_is_collected_and_has_still_paid():
    game = Museum(stage=3).where("me", exhausted=True).having("Tenacity").holding("Strength").turn("Tenacity")
    assert (game.collection, game.me.exhausted, game.main.threat) == (["Tenacity"], False, 1)


def test_mc_158_an_obligation_is_collected_but_not_as_a_boost():
    assert Museum().reveal("Family Emergency", "stay").collection == ["Family Emergency"]
    assert Museum().boosted_by("Family Emergency").collection == []


def test_mc_158_five_cards_a_player_lose_the_game():
    assert Museum(holds=3).reveal("Stay Awhile", "pass").state.outcome is None
    assert Museum(holds=4).reveal("Stay Awhile", "pass").state.outcome.winners == ()
    assert Museum(*TWO, holds=4).reveal("Stay Awhile", "pass").state.outcome is None


def test_mc_158_each_hero_frees_one_card_a_round_to_its_owners_discards():
    game = Museum(*TWO, holds=3).holding(*CASH).holding(*CASH, seat=1)
    game.turn(game.main, "action:2", "Haymaker")
    assert (len(game.collection), game.discards()) == (2, ["Strength", "Haymaker"])
    assert game.rule_against(game.main) == "MC-41"
    game.go("pass", game.main, "action:1", "Haymaker")
    assert (len(game.collection), game.mate.exhausted, game.discards(1)) == (1, True, [])


def test_collector_ii_offers_each_player_a_choice():
    game = Museum(*TWO).where("villain", damage=25)
    game.turn("Captain Marvel", game.villain, "collect-top", "suffer")
    assert (game.collection, game.me.damage, game.mate.damage) == (["Uppercut"], 0, 3)


def test_collector_iii_collects_and_adds_threat_for_every_card():
    game = Museum(stage=2, mode="expert", holds=2).where("villain", damage=13)
    game.turn("Captain Marvel", game.villain)
    assert (len(game.collection), game.main.threat) == (3, 3)


def test_biogram_image_arrives_after_its_boost_and_turns_one_hit_into_threat():
    game = Museum().boosted_by("Biogram Image")
    game.go("Captain Marvel", game.villain)
    assert (game.me.damage, game.villain.damage, game.main.threat, game.collection) == (2, 0, 2, ["Biogram Image"])


def test_the_box_takes_the_cheapest_card_in_play_but_never_the_milano():
    game = Museum().with_milano().having("Black Cat", "Avengers Mansion").reveal("Inconspicuous Box")
    assert (game.collection, game.surges) == (["Black Cat"], 0)
    assert Museum().with_milano().reveal("Inconspicuous Box").surges == 1


@pytest.mark.parametrize(("holds", "after"), [(3, 4), (4, 4)])
def test_as_a_boost_the_box_adds_to_a_small_collection(holds, after):
    assert len(Museum(holds=holds).boosted_by("Inconspicuous Box").collection) == after


@pytest.mark.parametrize(
    ("choice", "collection", "threat"), [("collect-dearest", ["Avengers Mansion"], 0), ("discard-dearest", [], 4)]
)
def test_view_the_cosmos_takes_the_dearest_card_in_hand(choice, collection, threat):
    game = Museum().holding("Haymaker", "Avengers Mansion").reveal("View the Cosmos", choice)
    assert (game.hand(), game.collection, game.main.threat) == (["Haymaker"], collection, threat)


def test_stay_awhile():
    assert Museum().alter_ego().holding("Strength").reveal("Stay Awhile", "spend").collection == []
    assert Museum().alter_ego().reveal("Stay Awhile").collection == ["Uppercut"]
    game = Museum().reveal("Stay Awhile", "pass")
    assert (game.me.damage, game.collection) == (2, ["Uppercut"])
    assert Museum().having("Hulk").reveal("Stay Awhile", "Hulk").collection == []


@pytest.mark.parametrize(
    ("name", "host", "cash", "threat"),
    [
        ("Cloak of Hercules", "Collector", CASH, 0),
        ("The Beyonder's Blazer", "Collector", CASH, 2),
        ("Vandarian Power Stone", "Badoon Warlord", ("Energy", "Energy"), 0),
        ("Kree Combat Armor", "Badoon Warlord", CASH, 0),
        ("Kree Combat Armor", "Badoon Warlord", ("Energy", "Energy"), 0),
        ("Kree Combat Armor", "Badoon Warlord", ("Genius", "Genius"), 0),
    ],
)
def test_an_artifact_picks_its_enemy_and_can_be_paid_off(name, host, cash, threat):
    game = Museum().having("Badoon Warlord").holding(*cash).reveal(name)
    assert game.the(name).host == game.the(host).id
    assert (game.go(name).collection, game.main.threat) == ([name], threat)


def test_kree_armor_takes_1_off_an_attack_and_wants_three_resources_alike():
    game = Museum().having("Kree Combat Armor").holding("Genius", "Strength")
    game.turn("Captain Marvel", game.villain)
    assert (game.villain.damage, game.rule_against(game.the("Kree Combat Armor"))) == (1, "MC-12")


def test_the_potion_weakens_a_hero_until_any_player_pays():
    game = Museum(*TWO).holding("Genius").reveal("Obedience Potion", seat=1)
    assert [game.stat(game.mate, stat) for stat in ("thwart", "attack", "defense")] == [1, 0, 0]
    game.go("pass", "Obedience Potion")
    assert (game.has("Obedience Potion"), game.me.damage) == (False, 1)


def test_the_poison_hurts_more_each_turn():
    game = Museum().holding("Energy", "Genius", "Strength").reveal("The Poison")
    assert game.me.damage == 1 and not game.go("The Poison").has("The Poison")
    game = Museum(*TWO)
    game.put("The Poison", on=game.mate, counters=2)
    assert game.turn("pass").mate.damage == 3


def won(name, *steps, hand=()):
    game = Museum().where("me", damage=5).holding(*hand)
    game.turn("Captain Marvel", game.put(name, threat=2), *steps)
    assert (game.named(game.state.victory), game.collection) == ([name], [])
    return game


def test_an_artifact_that_is_won_rewards_its_player_and_is_not_collected():
    assert not won("Hujahdarian Monarch Egg", "use").me.exhausted
    assert won("Magical Teapot", "use").me.damage == 1
    assert len(won("Philosopher's Stone", "use").hand()) == 2


def test_the_crystal_ball_plays_one_card_for_3_less_at_once():
    assert won("Crystal Ball", "use", hand=["Helicarrier"]).has("Helicarrier")
    assert won("Crystal Ball", "pass", hand=["Helicarrier"]).rule_against("Helicarrier") == "MC-12"


@pytest.mark.parametrize(("statuses", "damage"), [([], 0), ([CONFUSED], 1)])
def test_the_ghost_confuses_or_hurts(statuses, damage):
    game = Museum().where("me", statuses=statuses.copy()).reveal("Psionic Ghost")
    assert (game.me.statuses, game.me.damage) == ([CONFUSED], damage)


def test_case_16_whoever_takes_a_share_of_starsharks_attack_does_not_retaliate():
    game = Museum().where("villain", statuses=[STUNNED]).having("Starshark")
    agent = game.put("U.S. Agent")
    game.activate("pass", agent, agent, game.me)
    assert (agent.damage, game.me.damage, game.the("Starshark").damage) == (2, 1, 0)


def test_starsharks_boost_hits_each_of_your_characters():
    game = Museum().having("Hulk").boosted_by("Starshark")
    assert (game.me.damage, game.the("Hulk").damage) == (2, 1)
