"""The released corpora, unpacked once for each test process."""

import atexit
import json
import shutil
import tarfile
import tempfile
from functools import cache, cached_property
from pathlib import Path

from tabletop.engine.translator import Translator
from tabletop.storage.loading import read_save
from tests.corpus.glance import logs_of, table_of, turn_of

SAMPLES = Path(__file__).parents[1] / "samples"
PLAYED_AGAIN = {"awardnt-half-made-killed-4.jsonl"}
"""Saves that were killed in a turn that a changed card now plays differently: here, a fight with the Viking."""


class Corpus:
    def __init__(self, archive):
        self.archive, self.name = archive, archive.name.partition(".")[0]

    @cached_property
    def folder(self):
        """Shared by the tests, so one that writes takes a copy."""
        folder = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        with tarfile.open(self.archive) as tar:
            tar.extractall(folder, **({"filter": "data"} if hasattr(tarfile, "data_filter") else {}))
        return folder

    @cached_property
    def expected(self):
        return json.loads((self.folder / "expected.json").read_bytes())

    @cached_property
    def messages(self):
        return json.loads((self.folder / "messages.json").read_bytes())

    def saves(self, game, named=""):
        """Each file of that game whose name holds `named`, with what to expect of it."""
        stored = self.expected["saves"].items()
        return [(self.folder / "saves" / name, one) for name, one in stored if one["game"] == game and named in name]

    def translator(self, lang, names):
        """Says things in the release's own English, since wording may change."""
        say = Translator(lang, names)
        say._entry = lambda id, today=say._entry: self.messages.get(id) or today(id)
        return say

    def check(self, controller, expected, is_played_again=False):
        """The game is where it was left, and its log is whole."""
        assert (controller.position, turn_of(controller)) == (expected["choices"], expected["turn"])
        assert table_of(controller) == expected["table"]
        for log, stored in zip(logs_of(controller, self.translator), expected["logs"], strict=True):
            assert log[: len(stored)] == stored and (len(log) > len(stored)) == is_played_again

    def open(self, path, expected):
        saved = read_save(path)
        is_played_again = path.name in PLAYED_AGAIN
        assert [notice.id for notice in saved.notices] == ["app.notice.played-again"] * is_played_again, path.name
        assert [[seat.name, seat.kind] for seat in saved.seats] == expected["seats"]
        assert saved.controller.history.options.items() >= expected["options"].items()
        self.check(saved.controller, expected, is_played_again)
        return saved


@cache
def corpora():
    return [Corpus(archive) for archive in sorted(SAMPLES.glob("release-*.tar.xz"))]


def release(number):
    return next(corpus for corpus in corpora() if corpus.name == f"release-{number}")
