"""Spider-Woman has 11 hit points, and THW, ATK and DEF of 1."""

from tabletop.games.champions.view.inspector import brief
from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight, solo
from tests.scenario import say

HER, JESSICA, CAROL = "04031a", "04031b", "04032"


def spy(*mates, **options):
    return Fight("spider-woman", *mates, **options)


def powers(game):
    return [game.stat(game.me, stat) for stat in ("thwart", "attack", "defense")]


def test_mc_130_her_coloured_events_are_aspect_cards_and_each_aspect_counts_once_a_round():
    events = ["Venom Blast", "Venom Blast", "Pheromones", "Contaminant Immunity", "Inconspicuous"]
    game = spy(threat=4).holding(*events, *["Strength"] * 5).where("me", damage=4).turn("Venom Blast")
    assert game.decision.pacing.always_unless == "gift"
    assert powers(game.go(HER, "Venom Blast")) == [2, 2, 2] and game.villain.damage == 10
    game.go("Pheromones", HER, "Contaminant Immunity", HER, "Inconspicuous", HER)
    assert powers(game) == [5, 5, 5] and game.villain.statuses == [STUNNED, CONFUSED]
    assert (game.me.damage, game.me.statuses, game.main.threat) == (1, [TOUGH], 1)
    assert powers(game.go("pass")) == [1, 1, 1]


def test_mc_130_an_aspects_power_and_finesse_pay_for_them():
    assert spy().holding("Venom Blast", "The Power of Aggression").turn().offers("Venom Blast")
    assert not spy().holding("Venom Blast", "The Power of Justice").turn().offers("Venom Blast")
    assert spy().having("Finesse", "Finesse").holding("Venom Blast").turn("Venom Blast", HER).villain.damage == 5
    assert not spy().having("Finesse", "Finesse").holding("Haymaker").turn().offers("Haymaker")


def test_inconspicuous_is_shared_among_schemes():
    game = spy(threat=4).holding("Inconspicuous", "Haymaker")
    scare = game.put("Bomb Scare")
    game.turn("Inconspicuous", game.main, HER, scare, scare)
    assert (game.main.threat, game.all("Bomb Scare")) == (3, [])


def test_jessica_looks_at_the_top_of_any_deck_once_a_round():
    game = spy("iron-man", **{"closed-hands": True}).alter_ego().encounters("Advance").turn(JESSICA)
    assert [say(one.label) for one in game.decision.options] == ["Encounter deck", "Ana's deck", "Bea's deck"]
    game.go("encounter")
    assert "Advance" in game.log(0)[-1] and "Advance" not in game.log(1)[-1]
    assert game.rule_against(game.me) == "MC-41"


def test_captain_marvel_draws_when_she_attacks_or_thwarts_but_not_when_she_defends():
    assert spy().having(CAROL).turn(CAROL, "Rhino", CAROL).hand() == [FILLER]
    game = spy(threat=2).having(CAROL)
    assert game.turn(CAROL, game.main, CAROL).hand() == [FILLER]
    assert spy().having(CAROL).activate(CAROL).asked == (0, "turn")


def test_her_apartment_finds_an_aspect_card_among_five():
    game = spy().alter_ego().having("Jessica Drew's Apartment").deck(*["Haymaker"] * 4, "Pheromones")
    assert game.turn("Jessica Drew's Apartment").hand() == ["Pheromones"]


def test_her_glide_readies_her_and_is_no_aspect_card():
    game = spy().holding("Self-Propelled Glide", *CASH).where("me", exhausted=True).turn("Self-Propelled Glide")
    assert (game.me.exhausted, game.has_trait(game.me, "aerial"), powers(game)) == (False, True, [1, 1, 1])


def test_her_obligation_and_her_nemesis():
    assert spy().reveal("Uncertain Loyalties", "stay").main.threat == 3
    game = spy("iron-man").having("The Viper").reveal("The Viper's Ambition")
    assert (game.stat(game.me, "hand_size"), game.the("The Viper's Ambition").threat) == (4, 4)
    assert solo().reveal("04056").main.threat == 1
    assert solo().encounters("04056").reveal("04057").all("Hydra Regular")


def test_the_alter_ego_can_be_rid_of_the_obligation():
    game = spy().reveal("Uncertain Loyalties", "flip", "settle")
    assert game.me.exhausted and "Uncertain Loyalties" in game.named(game.state.removed)


def test_the_inspector_says_which_aspects_she_has_used():
    view = spy().holding("Venom Blast", "Genius").turn("Venom Blast", HER).view()
    assert "Aggression used this round" in say(brief(view, view.identity(0)))
