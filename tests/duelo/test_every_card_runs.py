"""Every effect of every special card resolves in some scenario."""

from itertools import product

from tabletop.games.duelo.cards.deck import JACK, JOKER, KING, KNIGHT, Change
from tabletop.games.duelo.rules import specials, summoning
from tabletop.games.duelo.terms import EffectKind
from tests.duelo.cards import test_specials
from tests.scenario import run_every_scenario


def test_the_sixteen_effects_and_both_of_the_aces_resolve(monkeypatch):
    resolved, double_or_take = set(), summoning._double_or_take

    def watched(key, effect):
        async def resolve(*arguments):
            await effect.resolve(*arguments)
            resolved.add(key)

        return effect._replace(resolve=resolve)

    async def watched_ace(state, seat, ace):
        held = len(state.players[seat].hand)
        await double_or_take(state, seat, ace)
        if Change.DOUBLE in ace.changes:
            resolved.add("an Ace doubles")
        if len(state.players[seat].hand) > held:
            resolved.add("an Ace takes")

    monkeypatch.setattr(specials, "EFFECTS", {key: watched(key, effect) for key, effect in specials.EFFECTS.items()})
    monkeypatch.setattr(summoning, "_double_or_take", watched_ace)
    run_every_scenario(test_specials)
    assert resolved == {*product((JACK, KNIGHT, KING, JOKER), EffectKind), "an Ace doubles", "an Ace takes"}
