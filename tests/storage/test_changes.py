"""The changes between two states lead from the one to the other."""

import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.engine.changes import changes_between, with_changes

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner),
)


def written(value):
    return json.dumps(value, separators=(",", ":"))


@given(st.lists(st.dictionaries(KEYS, VALUES).map(written), min_size=2, max_size=5))
def test_any_run_of_states_comes_back_exactly(states):
    changes = [change for pair in itertools.pairwise(states) for change in changes_between(*pair)]
    assert with_changes(states[0], changes) == with_changes(states[0], json.loads(json.dumps(changes))) == states[-1]


def test_only_what_changed_is_kept_and_the_order_of_keys_counts():
    before = {"players": [{"life": 20}, {"life": 20}], "pieces": {"1": 0, "2": 0}}
    hit = {"players": [{"life": 20}, {"life": 17}], "pieces": {"2": 0, "3": 0}}
    changes = ((("players", 1, "life"), 17), (("pieces", "1"),), (("pieces", "3"), 0))
    assert changes_between(written(before), written(hit)) == changes
    reordered = written(before | {"pieces": {"2": 0, "1": 0}})
    assert with_changes(written(before), changes_between(written(before), reordered)) == reordered


def test_changes_that_do_not_fit_are_a_value_error():
    with pytest.raises(ValueError, match="do not fit"):
        with_changes('{"life":20}', [(("life", "left"), 1)])
