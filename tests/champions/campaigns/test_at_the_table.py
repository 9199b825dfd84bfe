"""Whole campaigns at a table: saves and Continue, bots, the record book, the screen, plain mode and SSH."""

import json
import shutil
from pathlib import Path

import pytest

from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSave
from tabletop.engine.text import verbatim
from tabletop.engine.translator import Translator
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.sittings import GuestSitting
from tabletop.storage.book.book import Book
from tabletop.storage.decks.library import Library, Shelved
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.guard import InputGuard
from tabletop.table.ledgers.campaigns import campaigns
from tabletop.table.ledgers.saves import saves
from tabletop.table.opening import new_game
from tabletop.table.series.opening import resume, resume_latest, unfinished
from tests.champions.campaigns.logs import GALAXY, SKULL, TWO, win_at_once
from tests.scenario import say
from tests.server.hosting import Client, hosting
from tests.server.test_club import guest_called
from tests.server.test_rooms import plan_for
from tests.ui.driving import in_app, playing

SAMPLE = Path(__file__).parents[2] / "samples" / "campaign-4.jsonl"
"""An expert Galaxy's Most Wanted, left in the Market before its second game."""


def begun(campaign, kinds=("human", "greedy"), **options):
    return new_game("champions", {"campaign": campaign, "decks": TWO, **options}, kinds, Settings(), Home.local(), 1)


def play_out(sitting):
    """The people choose as a bot would."""
    while (decision := sitting.table.decision) is not None:
        if sitting.plays_itself:
            sitting.play_on()
        else:
            sitting.choose(sitting.rules.advise(sitting.scene().view, decision))
    return sitting


def onward(sitting):
    sitting.rematch(Home.local())
    return sitting.take_successor()


def log_at(sitting):
    return sitting.scene().view.campaign


def take(sitting, *ids):
    for id in ids:
        sitting.choose(next(option for option in sitting.scene().options if option.id == id))
    return sitting


@pytest.mark.parametrize(("campaign", "expert"), [(SKULL, False), (GALAXY, True)])
def test_a_whole_campaign_is_resumed_after_every_game_and_ends_in_the_record_book(monkeypatch, campaign, expert):
    win_at_once(monkeypatch, but=["taskmaster" if campaign == SKULL else "nebula"])
    home, sitting = Home.local(), begun(campaign, **{"expert-campaign": expert})
    while play_out(sitting).onward is not None:
        assert unfinished(home) == [sitting.saved_in] and len(saves(home, finished=False).lines) == 1
        sitting = onward(resume_latest(Settings(), home))
    log, book = log_at(sitting), Book(home.book).contents()
    assert (log.won, log.defeats, unfinished(home), len(saves(home, finished=True).lines)) == (5, 1, [], 6)
    assert all(len(hero.added) >= 2 and sum(hero.deck.values()) == 40 for hero in log.heroes)
    assert [game.campaign for game in book.games] == [""] * 5 + [campaign + "-expert" * expert]
    assert "was won on" in say(campaigns(book).lines[0].sentences[0])


def test_a_campaign_that_is_given_up_is_lost_and_leaves_continue():
    sitting = begun(SKULL)
    sitting.move(*next(offer for offer in sitting.motions() if offer[1].id == "give-up"))
    assert (sitting.onward, unfinished(Home.local())) == (None, [])
    book = Book(Home.local().book).contents()
    assert "was lost on" in say(campaigns(book).lines[0].sentences[0])
    assert [(game.scenario, game.sides[0].result) for game in book.games] == [("crossbones", "loss")]


def test_a_campaign_that_is_given_up_between_games_loses_no_scenario(monkeypatch):
    win_at_once(monkeypatch)
    sitting = onward(play_out(begun(SKULL)))
    sitting.move(*next(offer for offer in sitting.motions() if offer[1].id == "give-up"))
    book = Book(Home.local().book).contents()
    assert [(game.scenario, game.sides[0].result) for game in book.games] == [("crossbones", "win")]
    assert ["was lost on" in say(line.sentences[0]) for line in campaigns(book).lines] == [True]


def test_a_half_built_deck_is_saved_and_one_of_the_players_own_can_be_its_model(monkeypatch):
    win_at_once(monkeypatch)
    own = {**COLLECTION.ready["captain-marvel"].cards, "01087": 3}
    Library(Home.local(), COLLECTION).save(Shelved(Deck(verbatim("Punchy"), own), ""), Translator("en"))
    sitting = take(onward(play_out(begun(SKULL))), "take:04155", "rebuild", "drop", "card:genius.01089")
    sitting = resume(sitting.saved_in, Settings(), Home.local())
    assert "01089" not in sitting.rebuilding.deck.cards
    starter, punchy = sitting.scene().ahead
    assert say(punchy.label) == "Start from Punchy" and len(starter.steps) == 2
    assert {**log_at(take(sitting, punchy.id, "keep")).heroes[0].deck, "01010a": 1} == own


def test_the_sample_opens_in_the_market(tmp_path):
    sitting = resume(Path(shutil.copy(SAMPLE, tmp_path)), Settings(), Home.local())
    log = log_at(sitting)
    assert (log.won, log.expert, [(hero.units, hero.added) for hero in log.heroes]) == (
        1,
        True,
        [(0, ["16156"]), (2, [])],
    )
    assert sitting.take_notices() == [] and take(sitting, "ready", "buy:16157").scene().seat == 1


@pytest.mark.parametrize("edit", [{"campaign": "mutant-genesis"}, {"won": 3}, {"marks": -1}, {"artifacts": ["04072"]}])
def test_a_log_that_does_not_hang_together_is_refused_and_left_alone(tmp_path, edit):
    header, first = map(json.loads, SAMPLE.read_text(encoding="utf-8").splitlines()[:2])
    first["state"]["campaign"] |= edit
    (path := tmp_path / "edited.jsonl").write_text(written := f"{json.dumps(header)}\n{json.dumps(first)}\n")
    with pytest.raises(BadSave, match="edited"):
        resume(path, Settings(), Home.local())
    assert path.read_text() == written


def test_plain_mode_plays_on_shops_and_rebuilds(monkeypatch, run):
    win_at_once(monkeypatch)
    typed = ["pass", 2, "look campaign", "buy grapple", "change my deck", "take a card out", "genius"]
    typed += ["add a card: basic", "haymaker", "keep this", "ready", "begin in expert", 2, "quit"]
    options = ["--set", f"campaign={GALAXY}", "--set", "decks=iron-man"]
    status, out, _ = run("play", "champions", "--plain", *options, typed=typed)
    told = ["earn 3 units each", "Go on to Infiltrate the Museum?", "Iron Man: 3 units.", "buys Grapple for 2 units"]
    told += ["takes Genius out", "adds Haymaker", "Collector II", "scenario 2 of 5"]
    assert status == 0 and [words for words in told if words not in out] == []


async def deal_hands(player):
    while (sitting := player.screen.sitting).table.decision is not None:
        player.screen.act(sitting.play_on) if sitting.plays_itself else None
        await player.press(*"p" * (not sitting.plays_itself and sitting.table.decision is not None))


@in_app
async def test_the_screen_sets_a_campaign_up_resumes_it_and_shops_and_rebuilds_between_games(monkeypatch):
    win_at_once(monkeypatch)
    async with playing() as player:
        await player.click_on("Marvel Champions")
        await player.press("down", "left")
        assert "The Galaxy's Most Wanted" in player.text and "Villain" not in player.text
        await player.click_on("Start the campaign")
        await deal_hands(player)
        assert "earn 3 units each" in player.words and "n Next scenario" in player.text
        await player.press("m")
        await player.click_on("Continue")
        await player.press("enter", "n")
        assert "✓ Brotherhood of Badoon" in player.text and "Take the Fight to Them" in player.text
        await player.click_on("Onrush")
        assert "It costs 5 units, and you have 3" in player.words
        await player.click_on("Grapple")
        assert "1 unit · Grapple" in player.text
        await player.click_on("Change my deck")
        await player.press(*"backflip", "delete")
        assert "stays as it is" in player.words
        await player.press("escape", *"haymaker", "+", "escape", "escape", "enter", "1", "1")
        assert "In which mode" in player.words and sum(log_at(player.screen.sitting).heroes[0].deck.values()) == 41
        await player.press("2", "q")
        await player.click_on("Campaign log")
        assert "scenario 2 of 5" in player.words and player.screen.__class__.__name__ == "Reader"


def opened(hall, guests):
    plan, second = plan_for("champions", guests[0])
    plan.options["campaign"], second.guest = SKULL, guests[1]
    (room := hall.open(plan)).take_seat(second)
    return room


def test_a_shared_campaign_outlives_restarts_and_closes_only_when_it_is_over(tmp_path, monkeypatch):
    win_at_once(monkeypatch)
    code = opened(Hall(tmp_path, Limits()), ["ana", "bea"]).code
    for won in range(5):
        room = Hall(tmp_path, Limits()).find(code)
        sitting = GuestSitting(room, "ana", Settings(), None)
        assert log_at(sitting).won == won
        play_out(sitting)
        sitting.leave() if won % 2 == 0 else None  # Otherwise the server is killed at the ending.
    home = room.register.home_of("bea")
    assert room.closed and unfinished(home) == []
    assert [Book(one.book).contents().games[-1].campaign for one in (home, room.register.club)] == [SKULL, SKULL]


def test_guests_agree_to_go_on_and_to_give_up(tmp_path, monkeypatch):
    win_at_once(monkeypatch)
    room = opened(Hall(tmp_path, Limits()), ["ana", "bea"])
    ana, bea = (GuestSitting(room, guest, Settings(), guest) for guest in ("ana", "bea"))
    assert say(play_out(ana).rematch_label) == "Next scenario"
    ana.rematch(None)
    assert ana.take_successor() is None
    bea.reply(agreed=True)
    ana, bea = ana.take_successor(), bea.take_successor()
    assert (log_at(bea).won, ana.scene().decision.kind, bea.scene().decision) == (1, "upgrade", None)
    ana.move(*ana.motions()[0])
    assert not room.is_over
    bea.reply(agreed=True)
    assert room.is_done


@in_app
async def test_guests_over_ssh_each_choose_for_their_own_hero(tmp_path, monkeypatch):
    win_at_once(monkeypatch)
    monkeypatch.setattr(InputGuard, "admits", lambda *_: True)
    async with hosting(tmp_path) as (server, port):
        (ana_key, ana_id), (bea_key, bea_id) = guest_called(server, "Ana"), guest_called(server, "Bea")
        room = opened(server.hall, [ana_id, bea_id])
        play_out(sitting := GuestSitting(room, ana_id, Settings(), None)).leave()
        assert sitting.onward is not None and not room.is_over
        ana, bea = [await (await Client.connect(port, key)).expect("Between games") for key in (ana_key, bea_key)]
        await bea.choose("Adrenal Stims")
        await (await ana.choose("Laser Cannon")).choose("[1 Ready]")
        await (await bea.expect("Choose an upgrade")).choose("Tactical Scanner", "[1 Ready]", "Begin in expert mode")
        await ana.expect("Absorbing Man II")
        assert [hero.added for hero in room.table.controller.state.campaign.heroes] == [["04158"], ["04156"]]
