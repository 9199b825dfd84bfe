"""Each step of The Galaxy's Most Wanted, for two players."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import piles
from tests.champions.campaigns.logs import GALAXY, Chapter, log_of
from tests.champions.positions import TOUGH
from tests.scenario import say

HUNTERS = ["16183", "16184", "16185", "16186", "16187"]
EGG, TEAPOT, PHILOSOPHERS_STONE, CRYSTAL_BALL = ARTIFACTS = ["16127", "16128", "16129", "16130"]
SHIP, STONE, PINCER, ACCUSED, ENERGY = "16093", "16149", "16112", "16116", "01088"


def at(won, **entries):
    return Chapter.set_up(log_of(GALAXY, won, **entries))


def the(game, face):
    (piece,) = game.state.copies(face)
    return piece


def units(game):
    first, second = game.end().heroes
    assert first.units == second.units
    return first.units


def test_mc_168_the_log_is_shown():
    log = log_of(GALAXY, 4, first={"units": 1, "added": ["16156"]}, marks=2, artifacts=[TEAPOT], stone=1, evasion=3)
    assert list(map(say, RULES.inspect(at(0).view(), "campaign").lines))[1] == "Ana: 0 units."
    assert list(map(say, RULES.describe(Chapter.before(log).view())))[1:7] == [
        "Ana: 1 unit · Grapple.",
        "Bea: 0 units.",
        "Headhunter marks: 2.",
        "Artifacts: Magical Teapot.",
        "Bea held the Power Stone.",
        "Evasion counters: 3.",
    ]


def test_mc_169_each_card_is_sold_once_for_the_buyers_own_units_and_the_rest_are_kept():
    game = Chapter.before(log_of(GALAXY, 1, first={"units": 8}, second={"units": 6}))
    assert not game.do("buy:16171", "buy:16150").offers("buy:16154")
    assert game.why_not("offer-16154") == ("It costs 2 units, and you have 1", "MC-169")
    assert game.do("ready").offers("buy:16170") and not game.offers("buy:16171") and not game.offers("buy:16174")
    game.do("ready", "standard")
    assert [(hero.units, hero.added) for hero in game.heroes] == [(1, ["16171", "16150"]), (6, [])]
    assert [game.state.cards[game.find_card(face)].owner for face in ("16171", "16150")] == [0, 0]


@pytest.mark.parametrize(("won", "code"), list(enumerate(["16178", "16179", "16180", "16181", "16182"])))
def test_mc_170_each_scenario_reveals_its_challenge_and_shuffles_in_the_hunters(won, code):
    mode, side, threat = ("expert", "b", 3 + won + 2 * 4) if won % 2 else ("standard", "a", 2 + won + 2 * 3)
    game = at(won, mode=mode, marks=won)
    while game.decision.kind != "mulligan":
        game.do(game.decision.options[-1].id)
    assert the(game, code + side).threat == threat
    assert [face for face in HUNTERS if face in game.faces(game.state.encounter_deck)] == HUNTERS[: won + 1]


def test_mc_170_an_expert_campaign_sells_healing_for_a_unit_and_locks_the_decks():
    game = Chapter.before(log_of(GALAXY, 1, expert=True, first={"damage": 5, "units": 1}, second={"damage": 2}))
    assert not game.offers("rebuild") and not game.do("heal", "ready").offers("heal")
    game.do("ready", "standard")
    assert [game.state.identity(seat).damage for seat in (0, 1)] == [0, 2] and game.heroes[0].units == 0


def test_mc_170_an_eliminated_player_earns_nothing_and_returns_at_full_hit_points():
    game = at(2, expert=True)
    game.state.players[1].out = True
    assert [(hero.units, hero.hit_points) for hero in game.end().heroes][1] == (0, 9) and game.heroes[0].units == 1


def test_mc_171_the_badoon_pay_for_victory_cards_up_to_3_no_minion_and_the_first_scheme():
    assert units(at(0)) == 1 + 1 + 1
    game = at(0).display("16178a", "16183")
    game.state.turn_to(game.main, game.main.printed.next_stage.other_side.key)
    assert (units(game), game.state.campaign.marks) == (1 + 3 + 1, 1)
    game = at(0, expert=True).display("16178a")
    assert [len(game.state.all((Kind.MINION,), seat)) for seat in (0, 1)] == [1, 1]
    assert (units(game), game.state.campaign.marks) == (1 + 1 + 1, 0)


def test_mc_171_infiltrating_pays_for_a_small_collection_and_no_threat_and_logs_the_players_cards():
    game = at(1)
    game.main.threat, held = 0, game.faces(game.main.held)
    assert units(game) == 3 and [hero.collected for hero in game.heroes] == [held[:1], held[1:]]
    game = at(1)
    piles.collect(game.state, game.state.encounter_deck[0])
    game.main.threat = 1
    assert units(game) == 1 and [len(hero.collected) for hero in game.heroes] == [1, 1]


def test_mc_171_the_expert_museum_takes_a_card_from_each_hand_when_set_up_ends():
    game = at(1, expert=True).do("pass", "pass")
    for seat in (0, 1):
        assert (game.decision.seat, game.state.round) == (seat, 0)
        game.do(game.decision.options[0].id)
    assert ([len(side.hand) for side in game.state.players], len(game.main.held)) == ([5, 5], 4)


def test_mc_171_the_escape_is_made_without_the_collected_cards_and_pays_for_every_two_artifacts():
    game = at(2, first={"collected": [ENERGY, "16171"]})
    assert (game.faces(game.state.removed), len(game.state.players[0].hand)) == ([ENERGY], 6)
    assert units(game.display(*ARTIFACTS[:3])) == 1 + 1 and game.state.campaign.artifacts == ARTIFACTS[:3]
    assert Chapter.set_up(game.state.campaign).state.removed == []


def test_mc_171_the_other_expert_set_ups_add_attachments_a_technique_and_threat():
    assert sum("reveals" in line for line in at(2, expert=True).log()) >= 1 + 2
    assert len(at(2, expert=True).state.all((Kind.ATTACHMENT,))) == 2 and not at(2).state.all((Kind.ATTACHMENT,))
    plain, expert = (
        [one for one in at(3, expert=is_expert).state.pieces.values() if "technique" in one.printed.traits]
        for is_expert in (False, True)
    )
    assert len(expert) == len(plain) + 1 and all(one.host is not None for one in expert)
    assert at(4, expert=True).do("leave").main.threat == at(4).do("leave").main.threat + 2


@pytest.mark.parametrize(("evasion", "holder", "earned"), [(1, 1, 3), (2, None, 2)])
def test_mc_171_nebula_pays_for_little_evasion_and_logs_it_and_the_stone(evasion, holder, earned):
    game = at(3)
    the(game, SHIP).counters = {"evasion": evasion}
    if holder is not None:
        the(game, STONE).host = game.state.players[holder].identity
    assert (units(game), game.state.campaign.evasion, game.state.campaign.stone) == (earned, evasion, holder)


def test_mc_171_ronans_challenge_is_the_teams_to_leave_out():
    game = at(4)
    assert game.decision.pacing.shared_pause and not game.do("leave").state.copies("16182a")


@pytest.mark.parametrize("face", ARTIFACTS)
def test_mc_172_each_logged_artifact_is_shuffled_in_and_helps_nebula(face):
    game = at(3, artifacts=[face])
    state, nebula = game.state, game.state.villain(0)
    helps = [the(game, SHIP).own_counters, len(state.players[0].dealt), len(nebula.boosts), TOUGH in nebula.statuses]
    assert helps == [game.count(one) for one in ARTIFACTS] == [one == face for one in ARTIFACTS]


@pytest.mark.parametrize(("evasion", "more"), [(0, 6), (2, 2), (5, 0)])
def test_mc_173_ronan_accuses_the_stones_holder_and_closes_a_pincer(evasion, more):
    game = at(4, evasion=evasion, stone=1 if evasion else None).do("leave")
    pincer = the(game, PINCER)
    assert pincer.threat == piles.starting_threat(game.state, pincer.printed) + more
    assert [game.faces(side.dealt) for side in game.state.players] == [[], [ACCUSED] * bool(evasion)]
