"""Has the code as it stands write a corpus of players' files: `python -m tests.corpus.make RELEASE`.

Run it once, on the commit that is released. The archive holds:

- `saves/`: games cut at random decisions, over every option, both left and killed;
- `home/`: settings, decks, card sets, saves and a server's folder, without its host key;
- `expected.json`: what a player would check in each of those;
- `messages.json`: the English catalogues, which the stored logs were read with.
"""

import json
import re
import sys
import tarfile
import tempfile
from itertools import count, product
from pathlib import Path

import asyncssh

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import eyes_of
from tabletop.engine.options import DECKS, read_options
from tabletop.engine.text import player, text, verbatim
from tabletop.engine.translator import Translator, catalogue
from tabletop.games import GAMES, rules_of
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import Place, Plan
from tabletop.server.sittings import GuestSitting
from tabletop.storage.decks.library import Library, Shelved
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.saving import write_save
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.table import Table
from tests.conformance.checks import varied_options
from tests.corpus.glance import logs_of, table_of, turn_of

ROOT = Path(__file__).parents[2]
NAMES = ("Íñigo", "Bea", "", "東京")
OWN_DECK = "El de Íñigo"
ROUNDS = 4
"""How many saves there are of each game, cut and way of stopping."""
USUAL_CHOICES = {"duelo": 150, "awardnt": 80, "supremacy": 700, "rise": 500, "champions": 300}
MOST_CHOICES = 4000


def is_mid_effect(game):
    return not game.decision.draft and game.history.checkpoint_for(game.position).at < game.position


CUTS = {
    "anywhere": lambda game: True,
    "mid-effect": is_mid_effect,
    "half-made": lambda game: bool(game.decision.draft),
    "finished": lambda game: False,
}
OWN_CUTS = {
    "duelo": {
        "mid-payment": lambda game: game.decision.kind == "pay",
        "between-games": lambda game: game.decision.kind == "deal",
    },
    "awardnt": {
        "mid-draft": lambda game: game.state.stage == "packs",
        "correcting": lambda game: game.state.correcting is not None,
    },
    "supremacy": {
        "set-piece": lambda game: game.state.stage in ("ruck", "scrum", "oppo", "penalty", "reward"),
        "second-half": lambda game: game.state.half == 2,
    },
    "rise": {
        "on-the-stack": lambda game: bool(game.state.stack),
        "mid-combat": lambda game: bool(game.state.combat.attacks),
    },
    "champions": {
        "mid-payment": lambda game: game.decision.kind == "pay",
        "stage-nearly-beaten": lambda game: game.state.villain.face == "01094" and table_of(game)["score"][0] <= 4,
    },
}
NEEDED_OPTIONS = {
    ("duelo", "between-games"): lambda seed: {"match": ("cotos-3", "cotos-5")[seed % 2]},
    ("awardnt", "mid-draft"): lambda seed: {"format": ("draft", "draft", "sealed")[seed % 3]},
    ("champions", "stage-nearly-beaten"): lambda seed: {"villain": "rhino", "mode": "standard"},
}


def play(table, chance, stop, limit=MOST_CHOICES):
    """As people do: mostly sensibly, with an odd undo, hint or motion. Gives the table after each number of choices."""
    game, seen = table.controller, {}
    while (decision := game.decision) is not None and game.position < limit and not stop(game):
        seen[game.position] = table_of(game)
        whim, agreed = chance.below(100), [motion for motion in game.motions(decision.seat) if motion.needs_consent]
        if table.plays_itself:
            table.play_on()
        elif whim < 2 and (undo := table.plan_undo(table.asked)) is not None:
            table.undo(undo)
            seen = {position: then for position, then in seen.items() if position < game.position}
        elif whim == 2:
            table.announce(text("app.log.hint", player=player(table.asked)))
        elif whim == 3 and agreed:
            table.move(decision.seat, agreed[0].id)
        elif whim < 25 or not decision.options[1:]:
            table.choose(chance.pick(decision.options).id)
        else:
            table.choose(game.rules.advise(game.view(eyes_of(decision.seat)), decision).id)
    return seen


def expected_of(table, seen, chance):
    game, earlier = table.controller, sorted(seen)
    chance.shuffle(earlier)
    return {
        "game": game.rules.name,
        "options": game.history.options,
        "seats": [[seat.name, seat.kind] for seat in table.seats],
        "choices": game.position,
        "turn": turn_of(game),
        "table": table_of(game),
        "logs": logs_of(game),
        "earlier": [[position, seen[position]] for position in sorted(earlier[:4])],
    }


def cut_game(name, cut, seed, home):
    """A table that has been played as far as `cut`, and what to expect of it. None if this seed does not get there."""
    rules, chance = rules_of(name), Chance.seeded(seed, 3)
    options = varied_options(rules, seed) | NEEDED_OPTIONS.get((name, cut), lambda seed: {})(seed)
    if rules.collection is not None and DECKS in options and chance.below(3) == 0:
        options[DECKS][0] = OWN_DECK
    count = rules.seats(read_options(rules.options, options))
    seats = [Seat(name=NAMES[seat]) if not seat or chance.below(3) else Seat(kind="greedy") for seat in range(count)]
    try:
        table = Table.new(name, seats, options, Settings(), home, seed)
    except BadSetup:
        return None
    wanted = (CUTS | OWN_CUTS[name])[cut]
    earliest = chance.below(12 if cut == "mid-draft" else USUAL_CHOICES[name])
    concedes = cut == "finished" and seed % 4 == 0
    seen = play(table, chance, lambda game: game.position >= earliest and (concedes or wanted(game)))
    if concedes and table.decision is not None:
        table.move(0, table.controller.motions(0)[-1].id)
    if table.controller.position >= MOST_CHOICES or (table.decision is None) != (cut == "finished"):
        return None
    return table, expected_of(table, seen, chance)


def make_saves(folder, home):
    folder.mkdir()
    expected = {}
    for name in GAMES:
        seeds = count()
        for round, cut, stopped in product(range(ROUNDS), CUTS | OWN_CUTS[name], ("left", "killed")):
            table, stored = next(filter(None, (cut_game(name, cut, seed, home) for seed in seeds)))
            path = folder / f"{name}-{cut}-{stopped}-{round + 1}.jsonl"
            if stopped == "left":
                table.leave()
            if stopped == "left" and round == 0:  # As `Game.save` writes it.
                write_save(path, table.controller, table.seats)
            else:
                table.autosave.path.rename(path)
            expected[path.name] = stored
            print(path.name, stored["choices"], flush=True)
    return expected


def stock(home):
    """Gives a home the manual's card sets, and a deck of each game that uses them. Returns what each library holds."""
    expected = {}
    for name in GAMES:
        if (collection := rules_of(name).collection) is None:
            continue
        if collection.own_type is not None and not home.guest:
            manual = (ROOT / "docs" / f"{name}-cards.md").read_text(encoding="utf-8")
            with tempfile.TemporaryDirectory() as scratch:
                typed = Path(scratch) / "Mis cartas.toml"
                typed.write_text("\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)), encoding="utf-8")
                Library(home, collection).import_cards(typed)
        library, say = Library(home, collection), Translator("es")
        listings, cards = library.listings, dict(next(iter(collection.ready.values())).cards)
        for key in (key for key in library.own if listings[key].in_decks):
            alike = [
                other for other in cards if other not in library.own and listings[other].leader == listings[key].leader
            ]
            swapped = min(alike, key=lambda other: (cards[other] not in (2, 3), other))
            cards[key] = cards.pop(swapped)
        mine = library.save(Shelved(Deck(verbatim(OWN_DECK), cards), OWN_DECK), say)
        assert not library.report(mine, {"format": "constructed"}).problems and not library.card_problems
        library.save(
            Shelved(Deck(verbatim("Half built"), dict(list(cards.items())[:4])), "Half built"), Translator("en")
        )
        expected[name] = {
            "decks": {shelved.handle: shelved.deck.cards for shelved in library.decks() if shelved.path is not None},
            "cards": {key: card.model_dump(mode="json") for key, card in library.own.items()},
        }
    return expected


def write_settings(home, language):
    """With every value away from its default."""
    file = SettingsFile(home.settings)
    file.settings = Settings(
        language=language,
        theme="light",
        ascii=True,
        motion=False,
        open_hands=True,
        skip_no_answer=True,
        names=list(NAMES[:2]),
        seats={name: ["human", "search"] for name in GAMES},
        options={name: varied_options(rules_of(name), 1) for name in GAMES},
        stops={name: {"1": {stop: not on for stop, on in rules_of(name).stops.items()}} for name in GAMES},
    )
    assert file.save() is None
    return vars(file.settings)


def make_server(folder):
    hall, chance = Hall(folder, Limits()), Chance.seeded(1)
    key = asyncssh.generate_private_key("ssh-ed25519")
    guests = {"keyed": Guest.with_key(key.public_data), "keyless": Guest.with_code()}
    expected = {
        "public_key": key.export_public_key().decode().strip(),
        "rejoin_code": guests["keyless"].rejoin_code,
        "guests": {},
        "tables": {},
    }
    for (kind, guest), language in zip(guests.items(), ("en", "es"), strict=True):
        home = hall.register.home_of(guest.id)
        expected["guests"][kind] = {
            "id": guest.id,
            "settings": write_settings(home, language),
            "libraries": stock(home),
        }

    for name, state in (("duelo", "over"), ("champions", "waiting"), ("rise", "left"), ("awardnt", "killed")):
        rules = rules_of(name)
        decks = [dict(deck.cards) for deck in rules.collection.ready.values()] if rules.collection else [None, None]
        host, other = (
            Place(seat=Seat(name=person), guest=guest.id, deck=deck, deck_name=person if deck else "")
            for person, guest, deck in zip(NAMES, guests.values(), decks, strict=False)
        )
        options = read_options(rules.options, {}) | ({DECKS: ["-", "-"]} if rules.collection else {})
        room = hall.open(
            Plan(game=name, options=options, host=host.guest, private=state == "left", places=[host, Place()])
        )
        stored = {}
        if state != "waiting":
            room.take_seat(other)
            sittings = [GuestSitting(room, guest.id, Settings(), None) for guest in guests.values()]
            table = room.table
            seen = play(table, chance, lambda game, state=state: state != "over" and game.position > 25)
            assert (table.decision is None) == (state == "over")
            if state == "over":  # Each guest's copy is made as the game ends, before anyone leaves.
                expected["replay"] = expected_of(table, seen, chance)
            for sitting in sittings if state != "killed" else ():
                sitting.leave()
            stored = expected_of(table, seen, chance)
        if state != "over":
            expected["tables"][room.code] = {"plan": room.plan.model_dump(mode="json"), "save": stored}
    return expected


def make_home(folder):
    home, chance = Home(folder, folder), Chance.seeded(2)
    expected = {"settings": write_settings(home, "es"), "libraries": stock(home), "saves": {}}
    for name, choices in (("duelo", MOST_CHOICES), ("supremacy", 40)):
        table = Table.new(name, [Seat(name=NAMES[0]), Seat(kind="random")], {}, Settings(), home, 1)
        stored = expected_of(table, play(table, chance, lambda game: False, choices), chance)
        table.leave()
        expected["saves"][table.autosave.path.name] = stored
    return expected | {"server": make_server(folder / "server")}


def anonymous(member):
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main(release):
    archive = ROOT / "tests" / "samples" / f"release-{int(release)}.tar.xz"
    if archive.exists():
        sys.exit(f"{archive} exists, and a released corpus is never made again.")
    with tempfile.TemporaryDirectory() as scratch:
        corpus, home = Path(scratch) / "corpus", Home(Path(scratch) / "home", Path(scratch) / "home")
        stock(home)
        expected = {"home": make_home(corpus / "home"), "saves": make_saves(corpus / "saves", home)}
        expected["keys"] = {name: list(cards.listings({})) for name in GAMES if (cards := rules_of(name).collection)}
        folders = [path.name for path in (ROOT / "assets").iterdir()]
        messages = {id: entry for folder in folders for id, entry in catalogue(folder, "en").items()}
        for name, data in (("expected", expected), ("messages", messages)):
            (corpus / f"{name}.json").write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
        with tarfile.open(archive, "w:xz", preset=9) as tar:
            for path in sorted(corpus.iterdir()):
                tar.add(path, path.name, filter=anonymous)


if __name__ == "__main__":
    main(*sys.argv[1:])
