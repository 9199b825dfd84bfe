"""Doctor Strange (10 hit points, THW 2, ATK 1, DEF 2), his Invocations, his obligation and Baron Mordo."""

from itertools import permutations

import pytest

from tabletop.engine.events import EVERYONE, NOBODY
from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import Does, Stage, Status
from tests.champions.positions import CASH, CONFUSED, FILLER, KEYS, STUNNED, TOUGH, Fight, started

BANDS, IMAGES, RINGS, VAPORS, WINDS = ALL = (
    "Crimson Bands of Cyttorak",
    "Images of Ikonn",
    "Seven Rings of Raggadorr",
    "Vapors of Valtorr",
    "Winds of Watoomb",
)
MASTER = "Master of the Mystic Arts"
BY_RESOURCE = [
    ("Strength", [STUNNED], 0),
    ("Energy", [], 2),
    ("Genius", [CONFUSED], 0),
    ("Wong", [STUNNED, CONFUSED], 2),
]


def strange(top=WINDS, *mates, last=False, **options):
    """If the top Invocation is the `last`, the others have been discarded."""
    game = Fight("doctor-strange", *mates, **options)
    deck = game.state.decks["invocation"]
    for id, name in zip(deck.cards, [*(name for name in ALL if name != top), top], strict=True):
        game.state.cards[id].face = KEYS[name]
    for id in deck.cards if last else deck.cards[-1:]:
        game.state.show(id)
    if last:
        deck.discard[:], deck.cards[:] = deck.cards[:-1], deck.cards[-1:]
    return game


def cast(game, *steps):
    """With Spell Mastery."""
    return game.go(game.me, "action", *steps)


def can_cast(game):
    return any(use.verb == "action" for use in game.find(game.me).uses)


def invocations(game):
    """The deck from the bottom up, and its discards."""
    deck = game.state.decks["invocation"]
    return game.named(deck.cards), game.named(deck.discard)


def test_mc_131_the_invocations_are_a_deck_of_their_own_that_is_face_down_until_the_mulligan_ends():
    game = Fight("doctor-strange")
    game.position = state = started("doctor-strange")
    deck = state.decks["invocation"].cards
    assert (len(state.players[0].deck), sorted(game.named(deck))) == (40, list(ALL))
    game.begin(Stage.SETUP)
    assert game.state.cards[deck[-1]].seen == NOBODY
    game.do(next(option for option in game.options if option in ("pass", "done")))
    assert [game.state.cards[id].seen for id in deck] == [NOBODY] * 4 + [EVERYONE]


def test_spell_mastery_exhausts_him_and_discards_the_invocation_and_winds_of_watoomb_draws_3():
    game = cast(strange().turn())
    assert (game.hand(), game.me.exhausted, invocations(game)[1]) == ([FILLER] * 3, True, [WINDS])
    assert game.state.cards[game.state.decks["invocation"].cards[-1]].seen == EVERYONE


def test_spell_mastery_needs_the_invocations_cost():
    assert not can_cast(strange(BANDS).holding("Haymaker").turn())
    assert can_cast(strange(BANDS).holding("Genius").turn())


def test_mc_131_the_last_invocation_is_reshuffled_with_the_rest_at_no_cost():
    game = cast(strange(last=True).turn())
    assert (sorted(invocations(game)[0]), game.state.acceleration, game.state.players[0].dealt) == (list(ALL), 0, [])


def test_mc_131_an_invocation_is_not_played():
    game = strange().having("Physical Toll")
    game.put("Counterspell", on=game.me)
    assert len(cast(game.turn()).hand()) == 3 and game.all("Counterspell") and game.all("Physical Toll")


def test_mc_139_a_special_resolves_only_when_a_card_calls_for_it():
    assert not strange().turn().offers(WINDS)


def test_crimson_bands_is_no_attack():
    game = strange(BANDS).holding("Strength").having("Hydra Mercenary").where("me", statuses=[STUNNED])
    cast(game.turn(), "Rhino")
    assert (game.villain.damage, game.villain.statuses, game.me.statuses, game.hand()) == (7, [STUNNED], [STUNNED], [])


def test_images_of_ikonn():
    game = cast(strange(IMAGES, threat=5).holding("Haymaker").turn())
    assert (game.villain.statuses, game.main.threat, game.hand()) == ([CONFUSED], 1, [])


def test_seven_rings_of_raggadorr():
    game = strange(RINGS, "spider-man").holding("Haymaker").having("Wong", "Clea")
    cast(game.turn(), game.me, game.mate, "Wong", "done")
    assert [one.statuses for one in (game.me, game.mate, game.the("Wong"), game.the("Clea"))] == [[TOUGH]] * 3 + [[]]


@pytest.mark.parametrize(("old", "new"), list(permutations(Status, 2)))
def test_vapors_of_valtorr(old, new):
    assert cast(strange(VAPORS).where("villain", statuses=[old]).turn(), f"{old}-to-{new}").villain.statuses == [new]


def test_vapors_of_valtorr_needs_a_status_card_and_gives_none_twice():
    assert not can_cast(strange(VAPORS).turn())
    game = cast(strange(VAPORS).where("villain", statuses=[STUNNED, TOUGH]).turn())
    assert game.options == ["stunned-to-confused", "tough-to-confused"]


def test_stephen_strange_discards_an_invocation_once_a_phase():
    game = strange().alter_ego().turn("Stephen Strange")
    assert invocations(game)[1] == [WINDS] and not game.offers("Stephen Strange")


def test_wong():
    game = strange().having("Wong").where("me", damage=2).turn("Wong", "action", "heal")
    assert (game.me.damage, game.the("Wong").exhausted, invocations(game)[1]) == (1, True, [])
    assert invocations(strange().having("Wong").turn("Wong", "action"))[1] == [WINDS]


@pytest.mark.parametrize(("top", "left"), [("Advance", 3), ("Charge", 1)])
def test_astral_projection_adds_the_boost_icons_and_leaves_the_card(top, left):
    game = strange(threat=6).holding("Astral Projection", "Genius").encounters(top).turn("Astral Projection")
    assert (game.main.threat, game.named(game.state.encounter_deck)[-1]) == (left, top)
    assert f"Ana sees the next encounter card: {top}." in game.log()


def test_astral_projection_shows_nobody_else_the_card_when_hands_are_closed():
    game = strange(WINDS, "spider-man", threat=6, **{"closed-hands": True}).holding("Astral Projection", "Genius")
    game.encounters("Charge").turn("Astral Projection")
    assert ["Charge" in "".join(game.log(seat)) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize(("top", "statuses", "more"), BY_RESOURCE)
def test_mc_138_magic_blast_asks_only_whether_a_resource_type_is_there(top, statuses, more):
    game = strange().holding("Magic Blast", *CASH).deck(top).turn("Magic Blast")
    assert (game.villain.damage, game.villain.statuses) == (5 + more, statuses) and top in game.discards()


@pytest.mark.parametrize("last", [False, True])
def test_master_of_the_mystic_arts_pays_for_both_and_keeps_the_invocation_on_top(last):
    game = strange(BANDS, last=last).holding(MASTER, "Strength", "Haymaker").turn(MASTER)
    deck, discards = invocations(game)
    assert (game.villain.damage, game.me.exhausted, game.hand()) == (7, False, [])
    assert (deck[-1], len(deck), discards) == (BANDS, 5, [])
    assert strange(BANDS).holding(MASTER, "Strength").turn().rule_against(MASTER) == "MC-12"


@pytest.mark.parametrize("wanted", ["Wong", "Magic Blast"])
def test_mystical_studies_finds_one_of_his_own_cards(wanted):
    game = strange().alter_ego().holding("Mystical Studies", "Genius").deck("Clea", "Wong").discarded("Magic Blast")
    assert len(game.turn("Mystical Studies").options) == 2 and game.go(wanted).hand() == [wanted]


def test_mc_139_protective_ward_cancels_keywords_too():
    game = strange().holding("Protective Ward", "Genius").reveal("Kree Manipulator", "Protective Ward")
    assert (game.main.threat, game.surges, game.discards(None)) == (0, 0, ["Kree Manipulator"])


def test_sanctum_sanctorum():
    game = strange().alter_ego().having("Sanctum Sanctorum").discarded("Magic Blast", "Wong").turn("Sanctum Sanctorum")
    assert (game.discards(), len(game.hand()), game.the("Sanctum Sanctorum").exhausted) == (["Wong"], 1, True)


def test_cloak_of_levitation():
    game = strange().having("Cloak of Levitation").where("me", exhausted=True).turn("Cloak of Levitation")
    assert game.has_trait(game.me, "aerial") and not game.me.exhausted and game.the("Cloak of Levitation").exhausted


def test_magical_enhancements_last_the_round_on_any_hero():
    game = strange(WINDS, "spider-man").holding("Magical Enhancements", "Genius")
    game.turn("Magical Enhancements", game.mate)
    assert [game.stat(game.mate, stat) for stat in ("thwart", "attack", "defense")] == [2, 3, 4]
    assert strange().having("Magical Enhancements").begin(Stage.END).discards() == ["Magical Enhancements"]


def test_the_eye_of_agamotto_pays_for_a_hero_only():
    game = cast(strange(IMAGES).having("The Eye of Agamotto").turn())
    assert game.the("The Eye of Agamotto").exhausted and game.villain.statuses == [CONFUSED]
    assert not strange().alter_ego().having("The Eye of Agamotto").holding("Unflappable").turn().offers("Unflappable")


def test_mc_132_physical_toll_stays_until_an_event_has_cost_3_more():
    game = strange().holding("Haymaker", *CASH, "Clea").reveal("Physical Toll", "stay")
    assert game.the("Physical Toll").seat == 0 and (game.find("Haymaker").cost, game.find("Clea").cost) == (5, 2)
    assert (game.go("Haymaker").hand(), game.villain.damage, game.discards(None)) == ([], 3, ["Physical Toll"])


def test_physical_toll_is_removed_by_exhausting_stephen():
    game = strange().reveal("Physical Toll", "flip", "settle")
    assert game.me.exhausted and game.named(game.state.removed) == ["Physical Toll"]


def test_mc_132_only_its_own_player_pays_physical_toll():
    game = strange(WINDS, "spider-man").having("Physical Toll").holding("Haymaker", "Genius", seat=1)
    assert game.begin(Stage.TURN, [1]).go("Haymaker").villain.damage == 3 and game.all("Physical Toll")


@pytest.mark.parametrize(("top", "statuses", "more"), BY_RESOURCE)
def test_baron_mordo(top, statuses, more):
    game = strange().having("Baron Mordo").where("villain", statuses=[STUNNED]).deck(top).activate("pass")
    assert (game.me.damage, game.me.statuses, game.discards()) == (2 + more, statuses, [top])


@pytest.mark.parametrize("last", [False, True])
def test_open_the_dark_dimension_holds_an_invocation_until_it_is_defeated(last):
    game = strange(last=last).holding("For Justice!", "Genius").reveal("Open the Dark Dimension")
    assert game.named(game.the("Open the Dark Dimension").held) == [WINDS] and len(invocations(game)[0]) == 4
    assert sorted(invocations(game.go("For Justice!"))[0]) == list(ALL)


def test_counterspell_cancels_one_event():
    game = strange().holding("Haymaker", "Genius").reveal("Counterspell", "Haymaker")
    assert (game.villain.damage, game.discards(), game.discards(None)) == (0, ["Genius", "Haymaker"], ["Counterspell"])


def test_case_5_counterspell_on_an_alter_ego_is_discarded_and_not_replaced():
    game = strange().alter_ego().reveal("Counterspell")
    assert (game.discards(None), game.surges) == (["Counterspell"], 0)


def test_thoughtcasting():
    game = strange().holding("Clea", "Magic Blast", "Genius").reveal("Thoughtcasting")
    assert (game.discards(), game.me.damage, game.main.threat) == (["Magic Blast"], 3, 0)
    game = strange().alter_ego().holding("Clea", "Haymaker", "Genius").reveal("Thoughtcasting", "Haymaker")
    assert (game.discards(), game.me.damage, game.main.threat) == (["Haymaker"], 0, 2)
    assert strange().reveal("Thoughtcasting").me.damage == 0


def test_the_greedy_seat_casts_before_it_plays_a_lesser_card():
    def advice(game):
        return RULES.advise(game.view(), game.decision)

    game = strange(BANDS).holding("Genius", "Haymaker").turn()
    assert advice(game).about == game.me.id and advice(game.go(game.me)).verb == "action"


@pytest.mark.parametrize(("top", "does"), [(VAPORS, Does.BENEFIT), (WINDS, Does.SITUATIONAL)])
def test_discarding_an_invocation_is_welcome_only_if_it_is_of_no_use(top, does):
    assert strange(top).alter_ego().turn().find("Stephen Strange").does is does
