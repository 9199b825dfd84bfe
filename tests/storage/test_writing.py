"""Writing a file keeps it what it was, and a failure leaves it as it was."""

import errno
import os
import shutil
import stat
from pathlib import Path

import pytest

import tabletop
from tabletop.games import rules_of
from tabletop.storage import files
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.table import Table

SAMPLES = Path(__file__).parents[1] / "samples"


def save_a_game(path):
    tabletop.new_game("duelo").save(path)


def play_an_old_save(path):
    table = Table.resume(path, Settings(), Home.local())
    table.choose(table.decision.options[0].id)
    return table


def save_settings(path):
    file = SettingsFile(path)
    file.settings.theme = "dark"
    return file.save()


def import_cards(path):
    (typed := path.parents[2] / path.name).write_text('[mine]\nname = "Mine"\ntype = "level"')
    Library(Home.local(), rules_of("rise").collection).import_cards(typed)


WRITERS = {
    save_a_game: ("save-1-duelo.jsonl", "game.jsonl"),
    play_an_old_save: ("save-1-duelo.jsonl", "saves/game.jsonl"),
    save_settings: ("settings-1.toml", "settings.toml"),
    import_cards: ("cards-1-rise.toml", "cards/rise/my-cards.toml"),
}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("write", WRITERS)
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path, home, write, link):
    sample, name = WRITERS[write]
    real = shutil.copyfile(SAMPLES / sample, tmp_path / "kept-elsewhere")
    real.chmod(0o600)
    (home / name).parent.mkdir(parents=True)
    link(real, home / name)
    write(home / name)
    assert (home / name).samefile(real) and (home / name).is_symlink() == (link is os.symlink)
    assert real.read_bytes() != (SAMPLES / sample).read_bytes()
    assert {mode(path) for path in (real, *home.rglob("*.bak"))} == {0o600}
    assert [*tmp_path.rglob("*.tmp"), *tmp_path.rglob("*.new")] == []


@pytest.mark.parametrize("data", [b"short", b"longer than it was before"])
def test_a_file_with_two_names_holds_just_the_new_contents(tmp_path, data):
    (tmp_path / "one").write_bytes(b"the old contents")
    os.link(tmp_path / "one", tmp_path / "other")
    files.write_whole(tmp_path / "one", data)
    assert (tmp_path / "other").read_bytes() == data


def test_if_a_file_with_two_names_fails_half_written_the_new_contents_are_beside_it(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "the disk has failed")

    (tmp_path / "one").write_bytes(b"old")
    os.link(tmp_path / "one", tmp_path / "other")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="failed"):
        files.write_whole(tmp_path / "one", b"new", sync=False)
    assert [path.read_bytes() for path in tmp_path.glob("one.*.new")] == [b"new"]


def test_a_link_to_nothing_yet_gets_its_file(tmp_path):
    (tmp_path / "link").symlink_to("game.jsonl")
    save_a_game(tmp_path / "link")
    assert (tmp_path / "link").is_symlink() and tabletop.load(tmp_path / "game.jsonl").decision


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        save_a_game(tmp_path / "pipe")
        assert reader.read().startswith(b'{"format":"tabletop-save"') and (tmp_path / "pipe").is_fifo()


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can write as another's file")
def test_a_file_keeps_its_owner(tmp_path):
    (path := tmp_path / "game.jsonl").touch()
    os.chown(path, 1234, 4321)
    save_a_game(path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 4321)


def test_broken_settings_behind_a_link_are_backed_up_and_the_link_stays(tmp_path, home):
    (real := tmp_path / "dotfile").write_text("not [toml")
    real.chmod(0o600)
    home.mkdir()
    (home / "settings.toml").symlink_to(real)
    assert save_settings(home / "settings.toml") is None
    assert (home / "settings.toml").is_symlink() and "version" in real.read_text()
    assert ((home / "settings.toml.bak").read_text(), mode(home / "settings.toml.bak")) == ("not [toml", 0o600)


def test_an_old_save_is_untouched_if_its_new_form_cannot_be_written(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    path = shutil.copyfile(SAMPLES / "save-1-duelo.jsonl", tmp_path / "game.jsonl")
    monkeypatch.setattr(os, "fsync", full)
    assert play_an_old_save(path).notices[0].id == "app.notice.not-saved"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == ((SAMPLES / "save-1-duelo.jsonl").read_bytes(), [path])
