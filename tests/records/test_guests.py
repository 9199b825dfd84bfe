"""Over SSH the guest is the player."""

from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import Place, Plan
from tabletop.server.sittings import GuestSitting
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tests.records.games import contents, standings
from tests.server.hosting import Client, hosting, new_key
from tests.ui.driving import in_app


def play(hall, winner, loser, game="duelo"):
    """Each is a guest's id and the name that they give. Returns the winner's sitting."""
    collection = rules_of(game).collection
    deck = None if collection is None else dict(next(iter(collection.ready.values())).cards)
    first, second = (
        Place(seat=Seat(name=name), guest=id, deck=deck, deck_name=f"Of {id}" if deck else "")
        for id, name in (winner, loser)
    )
    room = hall.open(Plan(game=game, options={}, host=first.guest, places=[first, Place()]))
    room.take_seat(second)
    sitting = GuestSitting(room, first.guest, Settings(), None)
    room.table.move(1, "concede")
    sitting.leave()
    return sitting


def test_guests_are_known_by_their_keys_in_the_server_s_book_and_in_their_own(home):
    hall = Hall(home, Limits())
    play(hall, ("a", "Ana"), ("b", "Bea"))
    play(hall, ("c", "Ana"), ("a", "Ana"))
    play(hall, ("d", ""), ("a", "Ana"))
    sitting = play(hall, ("a", "Ana"), ("b", "Beatriz"))
    expected = {"Ana": (2, 0, 2), "Beatriz": (0, 0, 2), "Ana 2": (1, 0, 0), "Guest 1": (1, 0, 0)}
    assert standings(hall.register.club) == standings(hall.register.home_of("a")) == expected
    assert standings(hall.register.home_of("d")) == {"Player 1": (1, 0, 0), "Ana": (0, 0, 1)}
    line = Translator("en", sitting.names("en"))(sitting.standing())
    assert line == "Head to head: Ana v Beatriz, 2–0 · 2 in a row for Ana."


def test_a_guest_s_book_does_not_name_a_rival_s_deck(home):
    play(hall := Hall(home, Limits()), ("a", "Ana"), ("b", "Bea"), "awardnt")
    books = contents(hall.register.club), contents(hall.register.home_of("b"))
    assert [[side.deck for side in book.games[0].sides] for book in books] == [["Of a", "Of b"], ["", "Of b"]]


def test_a_game_that_the_server_s_book_missed_is_taken_in_at_the_next_start(home):
    hall = Hall(home, Limits())
    hall.register.club.book.mkdir(parents=True)
    play(hall, ("a", "Ana"), ("b", "Bea"))
    hall.register.club.book.rmdir()
    assert hall.rooms == [] and Hall(home, Limits()).register.club.book.is_file()
    assert standings(hall.register.club) == {"Ana": (1, 0, 0), "Bea": (0, 0, 1)}


@in_app
async def test_a_guest_s_records_follow_their_new_name_and_meet_them_at_the_next_table(home):
    async with hosting(home) as (server, port):
        hall, key = server.hall, new_key()
        guest = Guest.with_key(key.public_data).id
        play(hall, ("a", "Ana"), (guest, "Bea"))
        hall.register.home_of(guest).settings.write_text('names = ["Bea"]')
        hall.open(Plan(game="duelo", options={}, host="a", places=[Place(seat=Seat(name="Ana"), guest="a"), Place()]))
        client = await (await Client.connect(port, key)).choose("Close", "Play with others", "duelo: Ana and")
        await client.expect("Head to head: Bea v Ana, 0–1.")
        await client.send("Down", "Beatriz", "Enter", "Enter").expect("in hand")
        assert standings(hall.register.home_of(guest)) == {"Ana": (1, 0, 0), "Beatriz": (0, 0, 1)}
