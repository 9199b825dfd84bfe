"""AW-23 to AW-27."""

from collections import Counter

import pytest

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.events import EVERYONE, PUBLIC, eyes_of
from tabletop.engine.text import verbatim
from tabletop.games.awardnt.cards.collection import COLLECTION
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.games.awardnt.game import RULES
from tabletop.games.awardnt.rules.formats import fill_pack
from tabletop.storage.loading import read_save
from tabletop.storage.records import Seat
from tabletop.storage.saving import write_save
from tests.awardnt.positions import ANA, BEA, Position, side, typed_in
from tests.conformance.checks import position
from tests.scenario import say

OWN = typed_in('mine = { name = "Mine", element = "risa", rarity = "rare", power = 1, toughness = 1 }')


def before_the_deal(game):
    while game.state.stage == "packs":
        yield game.decision, game.view(eyes_of(game.decision.seat))
        game.choose(game.decision.options[0].id)


def picks_of(game):
    return [decision for decision, _ in before_the_deal(game) if decision.kind == "pick"]


def owned(game, seat):
    return Counter(card.face for card in game.state.cards if card.owner == seat)


def problems(format, **cards):
    deck = Deck(verbatim("Deck"), {key.replace("_", "-"): copies for key, copies in cards.items()})
    return [(say(reason), rule) for reason, rule in COLLECTION.check(deck, {}, {"format": format}).problems]


@pytest.mark.parametrize("packs", [1, 2, 3])
def test_aw23_each_player_plays_the_packs_that_they_opened_in_secret(packs):
    game, seen = Controller.new(RULES, 3, {"format": "sealed", "packs": packs}), [Counter(), Counter()]
    for decision, view in before_the_deal(game):
        seen[decision.seat].update(card.face for card in view.pack)
        assert decision.secret and game.view(eyes_of(1 - decision.seat)).pack == ()
    assert seen == [owned(game, 0), owned(game, 1)]
    assert [cards.total() for cards in seen] == [10 * packs] * 2


def test_aw24_constructed_takes_any_ten_cards_or_more():
    assert problems("constructed", golden_churrita=10) == problems("constructed", algecirense=60) == []
    assert problems("constructed", mime=9) == [("It has 9 cards, and a deck needs at least 10", "AW-24")]
    assert problems("constructed", mime=201) == [("It has 201 cards, and the limit is 200", "AW-24")]


def test_aw25_competitive_is_twenty_cards_and_thirty_five_points_with_no_promos():
    assert problems("competitive", algecirense=5, viking=5, mime=10) == []
    assert problems("competitive", algecirense=5, viking=6, mime=9) == [
        ("It costs 36 points, and the limit is 35", "AW-25")
    ]
    assert problems("competitive", mime=21) == [("It has 21 cards, and the limit is 20", "AW-25")]
    ((promo, _),) = problems("competitive", mime=19, golden_churrita=1)
    assert promo.startswith("The Golden Churrita is a promo")


def test_there_is_a_ready_deck_of_each_element():
    decks = COLLECTION.ready
    assert {key: {CARDS[card].element for card in deck.cards} for key, deck in decks.items()} == {
        element: {element} for element in ("risa", "barba", "gestion", "musica", "urraqueo")
    }
    assert {len(deck.faces()) for deck in decks.values()} == {20}


@pytest.mark.parametrize("packs", [2, 3])
def test_aw26_packs_are_swapped_until_empty_two_picks_at_a_sitting(packs):
    game = Controller.new(RULES, 3, {"format": "draft", "packs": packs})
    picks = [(it.seat, [option.card for option in it.options]) for it in picks_of(game)]
    assert "".join("AB"[seat] for seat, _ in picks[:20]) == "ABBAABBAABBAABBAAB" + "BA"
    assert [len(pack) for _, pack in picks[:18]] == [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2]
    assert picks[2][1] == picks[0][1][1:] and picks[3][1] == picks[1][1][1:]
    assert all(game.state.cards[pack[0]].owner == seat for seat, pack in picks)
    assert [owned(game, seat).total() for seat in (0, 1)] == [10 * packs] * 2


def test_aw26_a_pick_is_secret():
    game = Controller.new(RULES, 3, {"format": "draft"})
    game.choose(game.decision.options[0].id)
    for eyes in (eyes_of(1), PUBLIC):
        assert say(game.log(eyes)[-1].text) == "Ana takes a card."
        assert game.view(eyes).players[0].picks == ()
    assert game.view(eyes_of(0)).pack == () and len(game.view(eyes_of(0)).players[0].picks) == 1


@pytest.mark.parametrize(("format", "packs"), [("sealed", 2), ("draft", 2), ("draft", 3)])
def test_each_player_is_shown_their_whole_deck_in_secret_with_no_needless_hand_over(format, packs):
    game, shown, asked = Controller.new(RULES, 3, {"format": format, "packs": packs}), [], []
    for decision, view in before_the_deal(game):
        if view.shows_deck:
            assert decision.secret and (decision.seat == asked[-1] or shown)
            assert Counter(card.face for card in view.players[decision.seat].picks) == owned(game, decision.seat)
            assert game.view(eyes_of(1 - decision.seat)).players[decision.seat].picks == ()
            shown.append(decision.seat)
        asked.append(decision.seat)
    assert sorted(shown) == [ANA, BEA]


def test_decks_that_packs_have_made_are_played_again_with_no_packs():
    game = Controller.new(RULES, 3, {"format": "draft"})
    assert [deck.cards for deck in RULES.packs.made(game.state).decks] == [{}, {}]
    list(before_the_deal(game))
    again = Controller.new(RULES, 4, {"format": "draft"}, RULES.packs.made(game.state))
    assert again.state.turn == 1
    assert [owned(again, seat) for seat in (ANA, BEA)] == [owned(game, seat) for seat in (ANA, BEA)]


def test_aw27_a_pack_is_six_black_cards_three_silver_and_a_gold():
    for seed in range(20):
        pack = set(fill_pack(Chance.seeded(seed), CARDS))
        assert Counter(CARDS[face].rarity for face in pack) == {"common": 6, "uncommon": 3, "rare": 1}


def with_own_card(format):
    games = (Controller.new(RULES, seed, {"format": format}, Kit(own=OWN)) for seed in range(40))
    return next(game for game in games if any(card.face == "mine" for card in game.state.cards))


@pytest.mark.parametrize("format", ["sealed", "draft"])
def test_own_cards_turn_up_in_packs_and_the_game_is_saved_at_every_pick(format, tmp_path):
    game, shown = with_own_card(format), set()
    for _, view in before_the_deal(game):
        shown.update(say(card.name) for card in view.pack)
        write_save(tmp_path / "game.jsonl", game, [Seat(), Seat()])
        assert position(read_save(tmp_path / "game.jsonl").controller) == position(game)
    assert "Mine" in shown


def test_a_state_keeps_only_the_own_cards_that_it_uses():
    assert Controller.new(RULES, 1, {}, Kit(list(COLLECTION.ready.values())[:2], OWN)).state.own == {}


def test_a_redeal_samples_the_other_deck_and_keeps_ones_own():
    game = Position(side(library="1|1 2|2 mime"), side(hand="7|7", library="8|8 9|9"))
    state = game.controller.redeal(1).state
    assert sorted(card.face for card in state.cards if card.owner == ANA) == ["1|1", "2|2", "mime"]
    assert all(card.face in CARDS for card in state.cards if card.owner == BEA)
    assert "7|7" not in game.controller.view(eyes_of(ANA)).model_dump_json()


def test_aw24_and_aw25_the_limits_themselves_are_legal():
    assert problems("constructed", mime=200) == problems("competitive", mime=10) == []
    assert problems("competitive", mime=20, golden_churrita=0) == []
    assert [rule for _, rule in problems("competitive", mime=9)] == ["AW-24"]


def test_aw25_a_deck_is_told_how_it_stands():
    def standing(**options):
        return say(COLLECTION.check(Deck(verbatim("Deck"), {"viking": 4, "mime": 7}), {}, options).standing)

    assert (standing(), standing(format="constructed")) == ("11/20 cards · 15/35 points", "11 cards (20 is usual)")


def test_aw23_one_player_opens_all_their_packs_and_then_the_other():
    game = Controller.new(RULES, 3, {"format": "sealed", "packs": 2})
    asked = [(it.seat, say(it.prompt)[:10], it.options[0].id) for it, _ in before_the_deal(game)]
    each = [
        ("You have 2", "open"),
        ("All of the", "open-next"),
        ("All of the", "see-deck"),
        ("Here is yo", "shuffle-up"),
    ]
    assert asked == [(seat, *step) for seat in (ANA, BEA) for step in each]
    rares = [
        CARDS[game.state.cards[it.about[0]].face].rarity for it in game.log(eyes_of(BEA)) if "gold" in say(it.text)
    ]
    assert rares == ["rare", "rare"]


@pytest.mark.parametrize("format", ["sealed", "draft"])
def test_aw5_a_deck_from_packs_is_shuffled_so_that_its_owner_does_not_know_it(format):
    game = Controller.new(RULES, 3, {"format": format, "packs": 1})
    list(before_the_deal(game))
    assert [game.state.visible(side.library, EVERYONE) for side in game.state.players] == [[], []]
    assert sorted(len(side.hand) for side in game.state.players) == [3, 4]


def test_aw26_the_players_take_turns_to_open_a_round_and_a_packs_last_card_is_automatic():
    game = Controller.new(RULES, 3, {"format": "draft", "packs": 3})
    picks = picks_of(game)
    assert ([pick.seat for pick in picks[::18]], len(picks)) == ([ANA, BEA, ANA], 54)
    assert all(pick.secret and pick.sealed and all(option.secret for option in pick.options) for pick in picks)
    log = game.log(eyes_of(ANA))
    assert [say(event.text) for event in log if event.heading][:3] == [f"Pack {n} of 3" for n in (1, 2, 3)]
    assert sum(say(event.text).startswith("Ana gets the last card") for event in log) == 3


def test_aw5_a_deck_that_is_brought_along_is_its_players_and_is_shuffled():
    game = Controller.new(RULES, 1, {"decks": ["musica", "gestion"]})
    assert [owned(game, seat) for seat in (ANA, BEA)] == [COLLECTION.ready[key].cards for key in ("musica", "gestion")]
    faces = [card.face for card in game.state.cards if card.owner == ANA]
    assert faces != sorted(faces)


def test_a_redeal_keeps_what_is_known_and_favours_the_elements_that_the_other_deck_has_shown():
    def guessed(format):
        game = Position(side(left="viking", library="1|1"), side(left="bassist", library=150), format=format)
        state = game.controller.redeal(1).state
        assert [state.cards[pile.cards[0]].face for pile in state.piles if pile.cards] == ["viking", "bassist"]
        cards = [CARDS[state.cards[id].face] for id in state.players[BEA].library]
        assert "promo" not in {card.rarity for card in cards}
        return sum(card.element == "musica" for card in cards) / len(cards)

    assert guessed("sealed") < 0.35 and guessed("constructed") > 0.55  # One in five, and nine in thirteen.


def test_a_redeal_in_a_draft_guesses_at_ones_own_unopened_packs():
    game = Controller.new(RULES, 3, {"format": "draft"})
    pack = game.state.players[ANA].unopened[0]
    before, after = (sorted(it.state.cards[id].face for id in pack) for it in (game, game.redeal(1)))
    assert before != after and game.redeal(1).view(eyes_of(ANA)) == game.view(eyes_of(ANA))


def test_a_redeal_takes_the_other_deck_for_a_ready_one_that_fits():
    game = Controller.new(RULES, 1, {"decks": ["barba", "musica"], "first": "player-1"})
    guess = sorted(card.face for card in game.redeal(1).state.cards if card.owner == BEA)
    assert guess in [deck.faces() for deck in RULES.collection.ready.values()]
