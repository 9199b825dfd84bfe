"""Ms. Marvel (10 hit points, THW 1, ATK 1, DEF 1), her obligation and her nemesis. Rhino has ATK 2."""

import pytest

from tests.champions.positions import CASH, FILLER, STUNNED, Fight

MS, KAMALA, BRUNO, SUIT = "Ms. Marvel", "Kamala Khan", "Bruno Carrelli", "Biokinetic Polymer Suit"
ROBOT, EDISON = "Edison's Giant Robot", "Thomas Edison"


def ms(*mates, **options):
    return Fight("ms-marvel", *mates, **options)


def spent(*mates, **options):
    """She is exhausted, so no event is offered back."""
    return ms(*mates, **options).where("me", exhausted=True)


@pytest.mark.parametrize(("event", "damage", "threat"), [("Big Hands", 4, 5), ("Sneak By", 0, 2)])
def test_she_exhausts_to_take_an_event_back(event, damage, threat):
    game = ms(threat=5).holding(event, "Energy").turn(event, MS)
    assert (game.villain.damage, game.main.threat, game.hand(), game.me.exhausted) == (damage, threat, [event], True)


def test_an_event_without_those_traits_stays_played():
    game = ms().holding("First Aid", "Energy").where("me", damage=2).turn("First Aid")
    assert (game.asked, game.hand()) == ((0, "turn"), [])


def test_kamala_digs_for_her_own_card_once_a_round():
    game = ms().alter_ego().deck("Energy", "Tackle", "Shrink", "Big Hands").turn(KAMALA)
    assert (game.hand(), game.discards(), game.offers(KAMALA)) == (["Shrink"], ["Energy", "Tackle"], False)


def test_kamala_stops_at_the_end_of_her_deck():
    game = ms().alter_ego().deck("Energy", only=True).discarded("Shrink").turn(KAMALA)
    assert (game.hand(), len(game.state.players[0].deck), len(game.state.players[0].dealt)) == ([], 2, 1)


@pytest.mark.parametrize(("hand", "returns"), [(("Energy", "Genius"), True), (("Energy", "Energy"), False)])
def test_red_dagger_returns_for_two_types_of_resource(hand, returns):
    game = ms().holding(*hand)
    game.put("Red Dagger", damage=2)
    game.turn("Red Dagger", "Rhino", *["Red Dagger"] * returns)
    assert (game.villain.damage, "Red Dagger" in game.hand(), game.all("Red Dagger")) == (2 + 2 * returns, returns, [])


def test_wiggle_room_prevents_three_and_can_be_taken_back_and_played_against_the_same_damage():
    game = ms().holding("Wiggle Room").encounters("Generation Why?").activate("pass", "Wiggle Room", MS)
    assert (game.go("pass").me.damage, game.hand()) == (2 + 3 - 3, [FILLER, "Wiggle Room"])
    game = ms().holding("Wiggle Room").encounters("Generation Why?").activate("pass", "Wiggle Room", MS, "Wiggle Room")
    assert (game.me.damage, game.hand()) == (0, [FILLER] * 2)


def test_aamir_khan():
    game = ms().alter_ego().having("Aamir Khan").discarded("Energy", "Shrink").turn("Aamir Khan", "Shrink")
    assert (game.named(game.state.players[0].deck[:1]), game.hand()) == (["Shrink"], [FILLER])
    assert not ms().alter_ego().having("Aamir Khan").turn().offers("Aamir Khan")


def test_mc_136_a_card_with_bruno_is_out_of_play_and_is_discarded_with_him():
    game = ms().alter_ego().holding("Nova", "Nova", *CASH).having(BRUNO).turn(BRUNO, "Nova", "Nova")
    assert game.all("Nova") and game.named(game.the(BRUNO).held) == ["Nova"]
    game = ms().having(BRUNO)
    game._add(game.the(BRUNO).held, ["Nova"], 0).reveal("Home by Dawn", "stay")
    assert sorted(game.discards()) == [BRUNO, "Nova"]


def test_bruno_gives_a_hero_up_to_three_cards_back():
    game = ms().having(BRUNO)
    game._add(game.the(BRUNO).held, ["Nova", "Energy", "Genius", "Shrink"], 0).turn(BRUNO, "Nova", "Energy", "Genius")
    assert not game.offers("Shrink")
    assert game.go("done").hand() == ["Nova", "Energy", "Genius"] and game.the(BRUNO).exhausted


def test_with_closed_hands_bruno_keeps_a_secret():
    game = ms("she-hulk", **{"closed-hands": True}).alter_ego().holding("Nova").having(BRUNO).turn(BRUNO)
    assert ["Nova" in "".join(game.log(seat)) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize("friend", [BRUNO, "Aamir Khan"])
def test_no_shorthand_chooses_the_card_for_a_friend(friend):
    game = ms().alter_ego().holding("Energy").discarded("Nova").having(friend).turn()
    assert game.offers(friend) and game.rules.shorthands(game.view(0), game.decision, game.decision.options) == []


def test_nakia_bahadir():
    game = ms().alter_ego().holding(SUIT, "Aamir Khan").having("Nakia Bahadir").turn("Nakia Bahadir", SUIT)
    assert game.all(SUIT) and game.hand() == ["Aamir Khan"] and not game.offers("Aamir Khan")


def test_mc_134_the_suit_pays_only_for_an_event():
    game = spent().holding("Tackle", "Energy").having(SUIT).turn("Tackle")
    assert (game.villain.damage, game.the(SUIT).exhausted) == (3, True)
    assert not ms().holding("Aamir Khan").having(SUIT).turn().offers("Aamir Khan")


@pytest.mark.parametrize(
    ("event", "upgrade", "damage", "threat"), [("Big Hands", "Embiggen!", 6, 6), ("Sneak By", "Shrink", 0, 1)]
)
def test_she_changes_size_for_one_kind_of_event(event, upgrade, damage, threat):
    game = spent(threat=6).holding(event, "Energy").having("Embiggen!", "Shrink").turn(event, upgrade)
    assert (game.villain.damage, game.main.threat, game.asked) == (damage, threat, (0, "turn"))
    assert game.the(upgrade).exhausted


def test_mc_118_embiggen_adds_to_each_amount_and_gives_none_to_an_attack_without_damage():
    game = spent().holding("Melee", *CASH).having("Embiggen!", "Titania").turn("Melee", "Titania", "Embiggen!")
    assert (game.the("Titania").damage, game.villain.damage) == (5, 5)
    game = spent().holding("Tackle", "Energy", "Genius").having("Embiggen!").turn("Tackle", "Embiggen!")
    assert (game.villain.damage, game.villain.statuses) == (0, [STUNNED])


def test_embiggen_adds_nothing_to_the_damage_that_she_takes():
    game = spent().holding("Defy Danger", "Energy").having("Embiggen!").encounters("Shocker")
    assert (game.turn("Defy Danger", "Embiggen!").villain.damage, game.me.damage) == (5 + 2, 2)


def test_shrink_is_not_offered_for_preventing_threat_and_keeps_to_an_events_maximum():
    game = spent().holding("Emergency").having("Shrink").reveal("Advance", "Emergency")
    assert (game.asked, game.the("Shrink").exhausted) == ((0, "turn"), False)
    game = spent(threat=6).holding("10016", "Energy").having("Shrink").encounters("Shocker")
    assert game.reveal("Assault", "10016", "Shrink").main.threat == 6 - 5


def test_home_by_dawn():
    game = ms().having("Aamir Khan", "Med Team").reveal("Home by Dawn", "stay")
    assert (game.discards(), game.surges) == (["Aamir Khan"], 0)
    assert ms().having("Med Team").reveal("Home by Dawn", "flip", "grounded").surges == 1
    game = ms().reveal("Home by Dawn", "flip", "settle")
    assert (game.me.exhausted, game.named(game.state.removed)) == (True, ["Home by Dawn"])


def test_generation_why():
    game = ms("captain-marvel").having("Aamir Khan", "Med Team", "Nova").having("Tigra", seat=1)
    assert [len(game.discards(seat)) for seat in game.reveal("Generation Why?").state.order()] == [3, 3]


@pytest.mark.parametrize(("seat", "is_open"), [(0, False), (1, True)])
def test_thomas_edison_hides_behind_his_own_players_minions(seat, is_open):
    assert ms("captain-marvel").having(EDISON).having("Shocker", seat=seat).turn(MS).offers(EDISON) is is_open


def test_mc_137_the_blank_robot_loses_its_abilities_for_the_phase_and_keeps_its_trait_and_powers():
    assert not ms().having(ROBOT).turn(MS).offers(ROBOT)
    game = ms().holding("Genius", "Genius").having(ROBOT).turn(ROBOT)
    robot = game.the(ROBOT)
    assert (game.offers(ROBOT), game.has_trait(robot, "robot"), game.stat(robot, "attack")) == (False, True, 2)
    assert game.go(MS, ROBOT).left(robot) == 7
    assert game.go("pass", "pass").state.lasting == []


def test_harvest():
    game = ms("captain-marvel").where("villain", damage=5).having(BRUNO, "Med Team").having("Aunt May", seat=1)
    game.put("Aamir Khan", exhausted=True)
    assert (game.reveal("Harvest").villain.damage, game.surges) == (3, 0)
    assert [game.the(card).exhausted for card in (BRUNO, "Aunt May", "Med Team")] == [True, True, False]
    assert (ms().having(BRUNO).reveal("Harvest").surges, ms().reveal("Harvest").surges) == (0, 1)
