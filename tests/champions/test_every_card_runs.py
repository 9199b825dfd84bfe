"""Every ability and constant effect of every card takes effect in some scenario of `cards/`."""

from inspect import iscoroutinefunction

from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.rules import encounters, enemies, paying, playing, powers
from tabletop.games.champions.rules.abilities import BEHAVIOURS, MODIFIERS, Behaviour
from tests.champions.cards import (
    test_aspects,
    test_edges,
    test_heroes,
    test_keywords,
    test_modular_sets,
    test_suited_heroes,
    test_villains,
)
from tests.champions.positions import abilities_of
from tests.scenario import run_every_scenario

SCENARIOS = (test_aspects, test_edges, test_heroes, test_keywords, test_modular_sets, test_suited_heroes, test_villains)


def watched(function, note):
    """`note` is given the result of each call, and then its positional arguments."""

    def call(*arguments, **named):
        note(result := function(*arguments, **named), *arguments)
        return result

    async def call_and_wait(*arguments, **named):
        note(result := await function(*arguments, **named), *arguments)
        return result

    return call_and_wait if iscoroutinefunction(function) else call


class Watcher:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.declared, self.ran = monkeypatch, set(), set()

    def running(self, function, *part):
        return watched(function, lambda *_: self.ran.add(part))

    def mattering(self, function, *part):
        """A constant effect counts only when it changes something."""
        return watched(function, lambda result, *_: result and self.ran.add(part))

    def watch_card(self, key):
        behaviour, patch = BEHAVIOURS[key], self.monkeypatch.setattr
        watched_elsewhere = ("actions", "gives_overkill")  # The second is only for the table to show.
        fields = [name for name in Behaviour.__slots__ if name not in watched_elsewhere and getattr(behaviour, name)]
        self.declared |= {(key, name) for name in fields}
        for number, ability in enumerate(abilities_of(key)):
            self.declared.add((key, number))
            patch(ability, "effect", ability.effect._replace(run=self.running(ability.effect.run, key, number)))
        for stat, modifiers in MODIFIERS.items():
            if key in modifiers:
                self.declared.add((key, stat))
                self.monkeypatch.setitem(modifiers, key, self.mattering(modifiers[key], key, stat))
        for name in {"revealed", "boost"}.intersection(fields):
            patch(behaviour, name, self.running(getattr(behaviour, name), key, name))
        if behaviour.immune:
            patch(behaviour, "immune", self.mattering(behaviour.immune, key, "immune"))
        if special := behaviour.special:
            patch(behaviour, "special", lambda last: self.special(key, special(last)))

    def special(self, key, effect):
        return effect._replace(run=self.running(effect.run, key, "special"))

    def watch_rules(self):
        """The rest of a card's behaviour is facts, which these rules act on."""
        for module, name, note in (
            (paying, "pay", self.paid),
            (playing, "play_objection", self.refused_to_play),
            (playing, "finish_entering", lambda _, state, seat, piece: self.ran.add((piece.face, "host"))),
            (encounters, "_enter", self.entered),
            (enemies, "pick", self.picked_against_an_enemy),
            (powers, "power_objection", self.refused_a_power),
        ):
            self.monkeypatch.setattr(module, name, watched(getattr(module, name), note))

    def paid(self, icons, state, seat, payment, price):
        for fund in payment:
            doubled = fund.gives(price) != fund.icons
            self.ran.add((state.face(fund.id), "doubles_for_aspect" if doubled else "resource_ability"))

    def refused_to_play(self, refusal, state, seat, id, funds):
        facts = {"champions.why.one-each": "max_one", "champions.why.needs-hero": "form"}
        self.ran.add((state.face(id), refusal and facts.get(refusal.reason.id)))

    def entered(self, piece, state, reveal):
        self.ran.add((reveal.printed.key, "host" if piece else "surges_unattached"))

    def picked_against_an_enemy(self, id, state, seat, prompt, *_):
        if prompt.id == "champions.ask.must-defend":
            self.ran.add((state.underway.activations[-1].enemy.face, "ally_must_defend"))

    def refused_a_power(self, refusal, state, seat, character, target):
        if refusal and refusal.reason.id == "champions.why.keeps-threat":
            self.ran.add((target.face, "threat_cannot_be_removed"))


def test_all_that_each_card_does_is_done_in_a_scenario(monkeypatch):
    watcher = Watcher(monkeypatch)
    for key in PRINTED:
        watcher.watch_card(key)
    watcher.watch_rules()
    run_every_scenario(*SCENARIOS)
    assert watcher.declared
    missed = sorted(f"{PRINTED[key].name.en} {key}: {part}" for key, part in watcher.declared - watcher.ran)
    assert not missed, "\n".join(missed)
