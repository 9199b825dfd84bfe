"""Each parser's CPU time and memory on the worst files that we know, at its size limit, in a process capped at 1 GB.

python -m tests.benchmarks.parsers [READER...]
"""

import re
import resource
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import tabletop
from tabletop.engine.errors import TabletopError
from tabletop.games import collection_of
from tabletop.storage import loading
from tabletop.storage.decks.folders import SIZE_LIMIT
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tests.readers import READERS, sound_files

CAP_BYTES, CAP_SECONDS = 2**30, 20
CARD = '[c@]\nname = "Card @"\nelement = "risa"\n'
ABILITY = "{ when = 'enters', do = [" + "{ toss = ['draw', 'mill'] }, " * 3 + "] }, "
CALLER = '[c@]\nname = "C@"\ntype = "enchantment"\ncost = 1\nactions = { do = { create = "c@@" } }\n'
CHOICE = '{"type":"choice","entry":{"seat":0,"choice":"a","digest":"",'
NOTE = '{"type":"note","at":0,"event":{"text":{"id":"a","values":{}}}}\n'

# Each file is an opening, a part that is repeated up to the limit or so many times, and an ending.
# In the part, @ is its number and @@ the next one's.
CASES = {
    "deck.txt": {
        "blank lines": ("1 mime", "\n", ""),
        "one line": ("", "1 ", ""),
        "comments": ("", "a #1 1\n", ""),
        "comments alone": ("", "#,#\n", ""),
        "rules": ("", "-\n", ""),
        "long comments": ("", "Other: " + "1 " * 90 + " # 1\n", "", 4999),
        "long headings": ("", "a" + " 111" * 48 + ":\n", "", 4999),
        "figures": ("", "a" + "1" * 196 + ":\n", "", 4999),
        "brackets": ("", "a" + " (1" * 64 + "):\n", "", 4999),
        "cells": ("Name,Qty\n", "Dry Shave,0" + ",1" * 90 + "\n", "", 4998),
        "bare cells": ("", "@,0,Dry Shave" + ",a" * 90 + "\n", "", 4999),
        "quotes": ("", ',"', ""),
    },
    "marvelcdb.txt": {"own headings": ("", "\nzq@\n0 Energy\n", "", 2499), "spaces": ("a", " \n", "b")},
    "marvelcdb.json": {
        "nesting": ('{"a":', "[", ""),
        "lists": ('{"slots":[],"a":[', "[],", "1]}"),
        "slots": ('{"slots":{', '"@":0,', '"a":0}}'),
        "comments": ("", "//\n", ""),
    },
    "octgn.o8d": {
        "nesting": ("<deck>", "<a>", ""),
        "cards": ("<deck>", '<card qty="0"/>', "</deck>"),
        "attributes": ("<deck ", 'a@="" ', "/>"),
    },
    "awardnt.toml": {
        "one key": ("", "a.", "a = 1"),
        "deep keys": ("", "a@" + ".a" * 15 + "=1\n", "", 6600),
        "deep tables": ("", "[a@" + ".a" * 15 + "]\n", "", 6200),
        "keys in a deep table": ("[" + "a." * 15 + "a]\n", "a@.a=1\n", "", 90_000),
        "nesting": ("a = ", "[", "", 99_000),
        "one list": ("[a]\nsubtypes = [", "1,", "]"),
        "one number": ("a = ", "1_", "1"),
        "one string": ('[a]\nname = "', "\\n", '"'),
        "curly quotes": ("", "“", ""),
        "words": ("", "é ", ""),
        "mistakes": ("", "[c@]\n" + "".join(f"f{n}=1\n" for n in range(130)), "", 1000),
        "full cards": ("", CARD + f"power = 1\ntoughness = 1\nabilities = [{ABILITY * 7}]\n", "", 1000),
    },
    "rise.toml": {"a chain of calls": ("", CALLER, "", 1000)},
    "awardnt.csv": {
        "blank rows": ("Name,Element\n", ",\n", ""),
        "one row": ("Name,Element\n", "a,", ""),
        "headings": ("Name,", "ab@,", "", 190),
        "brackets": ("Name,Abilities\n", "@," + "[" * 990 + "\n", "", 1000),
        "lists": ("Name,Element,Abilities\n", '@,risa,"' + "a," * 480 + '"\n', "", 1000),
        "full cards": ("Name,Element,Power,Toughness,Abilities\n", "@,risa,1,1," + "do = draw;" * 8 + "\n", "", 1000),
        "spaces": ('Name,Element\n"', " ", "a"),
    },
    "save.jsonl": {
        "short lines": ("SAVE", "1\n", ""),
        "notes": ("SAVE", NOTE, "", 199_000),
        "choices": ("SAVE", CHOICE + '"by":"bot"}}\n', "", 199_000),
        "one line": ('{"format":[', "[],", "1]}"),
        "tables": ('SAVE{"type":"checkpoint","at":0,"turn":1,"state":{"players":[', "{},", "{}]}}\n", 660_000),
        "wrong events": (f'SAVE{CHOICE}"events":[', "{},", "{}]}}\n", 660_000),
        "wide lines": ("SAVE", CHOICE + '"changes":[' + "[[]]," * 9000 + "[[]]]}}\n", ""),
        "nesting": ("SAVE", "[", "", 1_900_000),
    },
    "settings.toml": {"one key": ("", "a.", "a = 1"), "keys": ("", "a@=1\n", ""), "names": ("names = [", '"",', "]")},
    "table.json": {"places": ('{"places":[', "1,", "1]}"), "nesting": ("", "[", "")},
    "authorized_keys": {"keys": ("", "KEY", ""), "options": ("", "a,", " KEY"), "short lines": ("", "a\n", "")},
}


def file_of(reader, opening, part, ending, most=None):
    sound = sound_files(reader)[0].decode()
    opening, part, ending = (words.replace("SAVE", sound).replace("KEY", sound) for words in (opening, part, ending))
    room = (loading.SIZE_LIMIT if reader == "save.jsonl" else SIZE_LIMIT) - len(f"{opening}{ending}".encode()) - 100
    parts = []
    for number in count():
        parts.append(numbered := part.replace("@@", str(number + 1)).replace("@", str(number)))
        if (room := room - len(numbered.encode())) < 0 or number == most:
            break
    return f"{opening}{''.join(parts[:-1])}{ending}".encode()


def measure(reader, path):
    """Runs in the capped process."""
    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
    game, start, outcome = getattr(READERS[reader], "args", [None])[0], time.process_time(), "read"
    try:
        if game is not None:
            library = Library(Home(path.parent, path.parent), collection_of(game))
            library.check_cards(path) if reader.startswith(game) else library.read_file(path)
        else:
            tabletop.load(path) if reader == "save.jsonl" else READERS[reader](path)
    except TabletopError as error:
        outcome = str(error).partition(": ")[2]
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(f"{time.process_time() - start:5.1f} s {int(peak) // 1024:4} MB  {outcome[:60]}")


def main(readers):
    with tempfile.TemporaryDirectory() as folder:
        for reader in readers:
            for name, case in CASES[reader].items():
                (path := Path(folder, reader)).write_bytes(file_of(reader, *case))
                command = [sys.executable, "-m", __spec__.name, "--measure", reader, path]
                ran = subprocess.run(command, capture_output=True, text=True, check=False)
                failure = f"FAILED ({ran.returncode}) {ran.stderr.strip().rpartition(chr(10))[2][:60]}"
                print(f"{reader:16}{name:22}{failure if ran.returncode else ran.stdout.rstrip()}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(sys.argv[2], Path(sys.argv[3]))
    else:
        main(sys.argv[1:] or CASES)
