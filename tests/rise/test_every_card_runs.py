"""Every ability and constant Effect of every built-in card does something in that card's scenarios (RI-40)."""

from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.rules import board
from tabletop.games.rise.rules.resolution import Resolution
from tests.rise.cards import (
    test_belvedere,
    test_gatehouse,
    test_powder_yard,
    test_stair,
    test_sugarworks,
    test_undercroft,
)
from tests.scenario import run_every_scenario


def test_every_card_is_in_play_and_all_that_is_printed_on_it_runs(monkeypatch):
    ran, in_play, run, affected, work_out = set(), set(), Resolution.run, board.affected, board.work_out

    async def watch_resolution(resolution, effects):
        ran.update(map(id, effects))
        await run(resolution, effects)

    def watch_constant_effect(state, cards, source, rule):
        if found := affected(state, cards, source, rule):
            ran.add(id(rule))
        return found

    def watch_battlefield(state):
        in_play.update(state.cards[constant.id].face for side in state.players for constant in side.field)
        return work_out(state)

    monkeypatch.setattr(Resolution, "run", watch_resolution)
    monkeypatch.setattr(board, "affected", watch_constant_effect)
    monkeypatch.setattr(board, "work_out", watch_battlefield)
    run_every_scenario(test_belvedere, test_gatehouse, test_powder_yard, test_stair, test_sugarworks, test_undercroft)

    assert [key for key, card in CARDS.items() if "constant" in card.sorts and key not in in_play] == []
    printed = [
        (key, part)
        for key, card in CARDS.items()
        for part in (
            *card.always,
            *(part for ability in card.abilities() for effect in ability.do for part in effect.walk()),
        )
        if part.family in ("rise.effect", "rise.always")
    ]
    assert len(printed) > 100
    assert [(key, part.written()) for key, part in printed if id(part) not in ran] == []
