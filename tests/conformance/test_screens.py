"""What holds for every game's screen."""

import re

import pytest
from rich.segment import Segment

from tabletop.engine.chance import Chance
from tabletop.games import GAMES, rules_of
from tabletop.storage.settings import Settings
from tabletop.ui.filters import AsciiOnly
from tests.conformance.checks import started
from tests.ui.driving import in_app, playing, table_at

MOVES = 40
SAMPLE = [(game, *case) for game in GAMES for case in [((80, 24), "es", 0), ((140, 45), "en", 3)]]
FOUR_AT_RISE = ("rise", (80, 24), "en", 2)


@pytest.mark.parametrize(("game", "size", "lang", "seed"), [*SAMPLE, FOUR_AT_RISE])
@in_app
async def test_any_option_can_be_chosen_on_the_screen(game, size, lang, seed):
    table, chance = table_at(started(rules_of(game), seed), settings=Settings(ascii=not seed)), Chance.seeded(seed)
    async with playing(table, size, lang) as player:
        screen = player.screen
        for _ in range(MOVES):
            while table.plays_itself:
                screen.act(screen.sitting.play_on)
            if table.decision is None:
                break
            if screen.scene.covered:
                screen.press("space")
            if not screen.scene.options:
                continue
            option = chance.pick(screen.scene.options)
            subject = f"option:{option.id}" if option.about is None else option.about
            assert screen.cursor in screen.choosable(), "the cursor is on nothing that can be chosen"
            assert screen.cursor in screen.canvas.spots, "the cursor is out of sight"
            screen.point_at(subject)
            assert option in (screen.option_at(subject), screen.shorthand()), "two options are about the same thing"
            assert subject in screen.canvas.spots

            drawn = [Segment(words) for y in range(size[1]) for words, _, _ in screen.canvas.runs(y)]
            text = "".join(segment.text for segment in drawn)
            assert not re.search(r"<[a-z][\w.-]+>", text)
            if table.settings.ascii:
                plain = "".join(segment.text for segment in AsciiOnly().apply(drawn, None))
                assert {glyph for glyph, shown in zip(text, plain, strict=True) if shown == "?"} <= {"?"}

            chosen_at = table.controller.position
            for _ in range(2):  # A caution is answered by choosing again.
                if table.controller.position == chosen_at:
                    screen.press("f" if option == screen.shorthand() else "enter")
            assert table.controller.position != chosen_at
            assert not table.notices
        assert table.controller.position > 20
