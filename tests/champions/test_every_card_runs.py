"""Every step of every card's abilities, and each of its constant effects, takes effect in some scenario of its pack."""

from importlib import import_module
from inspect import iscoroutinefunction
from pkgutil import iter_modules

import pytest

from tabletop.games.champions.cards.vocabulary.declaring import DECLARED, gifts_of
from tabletop.games.champions.cards.vocabulary.payments import Spending
from tabletop.games.champions.printed import PRINTED, of_pack
from tabletop.games.champions.printed.packs import PACKS
from tabletop.games.champions.rules import costs, encounters, layer, paying, playing
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.effects import Deed
from tests import scenario

FACTS = ("resource_ability", "host", "requires", "max_one", "paid_in", "doubles_for")


def watched(function, note):
    """`note` is given the result of each call, and then its positional arguments."""

    def call(*arguments, **named):
        note(result := function(*arguments, **named), *arguments)
        return result

    async def call_and_wait(*arguments, **named):
        note(result := await function(*arguments, **named), *arguments)
        return result

    return call_and_wait if iscoroutinefunction(function) else call


def to_be_seen(key):
    """Each thing that the card does, with how a message names it."""
    parts = [*DECLARED[key], *(part for gift in gifts_of(DECLARED[key]) for part in gift.parts)]
    for number, part in enumerate(parts, 1):
        steps = (step for effect in part.effects for step in effect.walk() if isinstance(step, Deed | Spending))
        yield from ((step, f"part {number}, step {at} ({step.name or step.does})") for at, step in enumerate(steps, 1))
        yield from ((constant, f"part {number}, constant {at}") for at, constant in enumerate(part.constants, 1))
    yield from ((fact, fact) for fact in FACTS if getattr(BEHAVIOURS[key], fact))


class Watcher:
    """Copies of a card that share one declaration share what is seen of it."""

    def __init__(self, monkeypatch):
        self.seen = set()
        for owner, name, note in (
            (Spending, "resolve", lambda _, step, use: self.see(use.face, step)),
            (layer, "applying", self.applied),
            (paying, "pay", self.paid),
            (costs, "play_objection", lambda refusal, use: refusal and self.see(use.face, "requires")),
            (playing, "_is_taken", lambda is_taken, state, card, host: is_taken and self.see(card.face, "max_one")),
            (playing, "play", lambda _, use: self.see(use.face, "host")),
            (encounters, "_attach", lambda piece, use: piece and self.see(use.face, "host")),
        ):
            monkeypatch.setattr(owner, name, watched(getattr(owner, name), note))
        monkeypatch.setattr(Deed, "resolve", self.watching(Deed.resolve))
        monkeypatch.setattr(scenario, "say", scenario.say_unchecked)  # The scenarios' own runs check the words.

    def watching(self, resolve):
        async def call(step, use):
            """A step counts if it did something, or is of a kind that has no amount, or ended the game."""
            done = 1
            try:
                return (done := await resolve(step, use))
            finally:
                if done or step.amount == 0 or step.parts:
                    self.see(use.face, step)

        return call

    def see(self, face, what):
        self.seen.add((id(DECLARED[face]), what))

    def applied(self, found, *_):
        for constant, use, _ in found:
            self.see(use.face, constant)

    def paid(self, icons, state, seat, payment, price):
        if price.played is not None and price.typed:
            self.see(state.face(price.played), "paid_in")
        for fund in payment:
            self.see(state.face(fund.id), "doubles_for" if fund.is_doubled(price) else "resource_ability")


@pytest.mark.parametrize("pack", PACKS)
def test_all_that_each_card_does_is_done_in_a_scenario(monkeypatch, pack):
    folder = import_module(f"tests.champions.cards.{pack}")
    modules = [import_module(f"{folder.__name__}.{module.name}") for module in iter_modules(folder.__path__)]
    keys = [
        card.key for card in of_pack(pack) if card.reprint is None or DECLARED[card.key] is not DECLARED[card.reprint]
    ]
    watcher = Watcher(monkeypatch)
    scenario.run_every_scenario(*modules)
    assert watcher.seen
    missed = [
        f"{PRINTED[key].name.en} {key}: {words}"
        for key in keys
        for what, words in to_be_seen(key)
        if (id(DECLARED[key]), what) not in watcher.seen
    ]
    assert not missed, "\n".join(missed)
