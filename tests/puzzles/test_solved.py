"""The file of solved puzzles, as it is found on players' disks."""

import json

import pytest

from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.solved import Solved
from tests.corpus.opening import SAMPLES

SAMPLE = (SAMPLES / "puzzles-1.json").read_text(encoding="utf-8")


def stored(home, data):
    home.mkdir()
    (home / "puzzles.json").write_bytes(data)
    return Solved(Home.local())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_an_editor_saved_it_and_is_added_to(home, encoding):
    solved = stored(home, SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert solved.notice is None
    assert [solved.has("duelo", "4e5f6a7b"), solved.has("rise", "4e5f6a7b")] == [True, False]
    assert solved.add("rise", "new") is None
    assert json.loads((home / "puzzles.json").read_bytes()) == {
        "version": 1,
        "solved": {"duelo": ["0a1b2c3d", "4e5f6a7b"], "rise": ["8c9d0e1f", "new"]},
    }


@pytest.mark.parametrize(
    "data",
    [b"{", b"[]", b'{"solved": {"duelo": 3}}', b'{"version": 9, "solved": {}}', b"[" * 9999, b" " * 1_000_001],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_is_told_of_and_kept(home, data):
    solved = stored(home, data)
    assert "puzzles.json" in Translator("en")(solved.notice)
    assert (home / "puzzles.json").read_bytes() == data
    solved.add("duelo", "new")
    assert (home / "puzzles.json.bak").read_bytes() == data
    assert Solved(Home.local()).has("duelo", "new")


def test_two_copies_of_the_app_keep_each_others_ticks():
    one, other = Solved(Home.local()), Solved(Home.local())
    one.add("duelo", "a")
    other.add("duelo", "b")
    assert all(Solved(Home.local()).has("duelo", id) for id in "ab")


def test_a_folder_that_cannot_be_written_is_told_of(home):
    home.write_text("a file in the folder's place")
    assert "could not be marked" in Translator("en")(Solved(Home.local()).add("duelo", "a"))
