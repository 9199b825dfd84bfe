"""Each game's lesson, played to its end on its screen with Enter alone."""

import pytest

from tabletop.storage.settings import Settings
from tabletop.table.lesson import Lesson, taught_games
from tests.ui.driving import in_app, playing


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("game", taught_games())
@in_app
async def test_a_lesson_plays_to_its_end_with_every_word_on_the_screen(game, lang):
    lesson = Lesson.of(game, Settings())
    assert lesson.total >= 10
    async with playing(lesson, lang=lang) as player:
        player.app.guard.is_hurrying = lambda key, typed_at: True  # The learner hurries the bot, and never pauses.
        for _ in range(600):
            if not lesson.steps:
                break
            if not lesson.plays_itself:
                assert getattr(lesson.steps[0], lang) in player.words
            await player.press("enter")
        assert not lesson.steps and not lesson.table.notices and not lesson.unplayed
        assert 0 in lesson.table.controller.outcome.winners


@pytest.mark.parametrize("game", taught_games())
def test_a_lesson_turns_down_any_other_move(game):
    lesson, refused = Lesson.of(game, Settings()), 0
    while lesson.steps:
        scene = lesson.scene()
        refused += sum(lesson.objection_to(option) is not None for option in scene.options)
        if scene.advised is None:
            scene.controls[0].do()
        else:
            assert lesson.objection_to(scene.advised) is None
            lesson.choose(scene.advised)
    assert refused > 10
