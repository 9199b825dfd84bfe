"""What the inspector says."""

from tests.scenario import say
from tests.supremacy.pitch import ANA, game, soldier


def test_a_crowded_hex_is_told_in_full():
    match = game({1: "I5", 9: "I5"}, {4: "I5"}, ball=9)
    assert say(match.rules.inspect(match.view(), "I5").brief) == "I5. Ana: 1 and 9 (ball). Bea: 4."
    assert say(match.rules.inspect(match.view(), soldier(ANA, 9)).lines[1]) == "Rolls one failed pass again, each turn."
