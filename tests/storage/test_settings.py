from pathlib import Path

import pytest

from tabletop.storage.settings import Settings, SettingsFile, asked_language
from tests.scenario import say

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-1.toml"


def test_the_first_released_format_opens_whole_and_is_remembered(tmp_path):
    (path := tmp_path / "settings.toml").write_bytes(SAMPLE.read_bytes())
    file = SettingsFile(path)
    assert file.notice is None
    assert (file.settings.language, file.settings.theme, file.settings.names) == ("es", "light", ["Íñigo", "Bea"])
    assert file.settings.stops_of("duelo", 1) == {"their-combat": True}
    assert file.save() is None
    assert SettingsFile(path).settings == file.settings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "settings.toml").write_text(SAMPLE.read_text(encoding="utf-8"), encoding, newline="\r\n")
    assert SettingsFile(path).settings == SettingsFile(SAMPLE).settings


@pytest.mark.parametrize(("typed", "cause"), [('\ntheme = "light', "line 2"), ("version = 99", "newer version")])
def test_broken_settings_fall_back_on_the_defaults_and_are_kept(tmp_path, typed, cause):
    (path := tmp_path / "settings.toml").write_text(typed)
    file = SettingsFile(path)
    assert (file.settings, cause in say(file.notice)) == (Settings(), True)
    file.save()
    assert (tmp_path / "settings.toml.bak").read_text() == typed


def test_two_apps_keep_each_others_changes(tmp_path):
    first = SettingsFile(path := tmp_path / "settings.toml")
    first.settings.colours = {"Ana": "blue", "Bea": "orange"}
    first.settings.set_stop("duelo", 0, "draw", True, "Ana")
    first.save()
    second = SettingsFile(path)

    first.settings.theme, first.settings.names = "light", ["Cai"]
    first.settings.lessons.append("rise")
    first.settings.set_colour("Cai", "green")
    first.settings.set_colour("Bea", None)
    first.settings.set_stop("duelo", 0, "combat", False, "Ana")
    second.settings.names = ["Ana", "Dev"]
    second.settings.lessons.append("duelo")
    second.settings.set_colour("Dev", "pink")
    second.settings.set_stop("duelo", 0, "draw", False, "Ana")
    for file in (first, second, first, second):
        assert file.save() is None

    stored = SettingsFile(path).settings
    assert (stored.theme, stored.names, stored.lessons) == ("light", ["Ana", "Dev"], ["rise", "duelo"])
    assert stored.stops_of("duelo", 0, "Ana") == {"draw": False, "combat": False}
    assert stored.colours == first.settings.colours == {"Ana": "blue", "Cai": "green", "Dev": "pink"}
    assert (second.settings.theme, first.settings.names) == ("dark", ["Cai"])


@pytest.mark.parametrize("typed", ['theme = "light', 'colours = "all"'])
def test_a_file_that_is_spoiled_while_the_app_is_open_is_kept_and_costs_no_setting(tmp_path, typed):
    file = SettingsFile(path := tmp_path / "settings.toml")
    file.settings.set_colour("Ana", "pink")
    file.save()
    path.write_text(typed)
    file.save()
    assert (SettingsFile(path).settings.colours, path.with_suffix(".toml.bak").read_text()) == ({"Ana": "pink"}, typed)


def test_one_wrong_setting_spoils_no_other(tmp_path):
    (path := tmp_path / "settings.toml").write_text('theme = "plaid"\nlanguage = " ES"')
    file = SettingsFile(path)
    assert (file.settings, "(theme)" in say(file.notice)) == (Settings(language="es"), True)


@pytest.mark.parametrize(
    ("locale", "lang"), [("es_MX.UTF-8", "es"), ("Spanish_Spain", "es"), ("Estonian", "en"), ("C", "en")]
)
def test_the_language_of_a_locale(locale, lang):
    assert asked_language({"LANG": locale}) == lang


@pytest.mark.parametrize(
    ("preferred", "locale", "lang"),
    [
        ("es", "en_US.UTF-8", "es"),
        ("ca:es_ES:en", "ca_ES.UTF-8", "es"),
        ("en_GB:es", "es_ES.UTF-8", "en"),
        ("fr", "es_ES.UTF-8", "es"),
        ("es", "", "es"),
        ("es", "C", "en"),
        ("", "", None),
    ],
)
def test_language_outranks_any_locale_but_c(preferred, locale, lang):
    assert asked_language({"LANGUAGE": preferred, "LC_ALL": locale}) == lang
