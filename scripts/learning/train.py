"""Learns a game's win chance from self-play: `python -m scripts.learning.train GAME GAMES`.

It needs the `learn` extra, and writes `assets/GAME/win-chance.json`.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from scripts.learning.self_play import Course, courses
from tabletop.bots.workers import every_core
from tabletop.engine.evaluation import Network, network_file, network_of
from tabletop.games import GAMES, rules_of

_STRAYING = 0.5
"""A search asks about positions that good play never reaches, so training must meet some."""
_FEW_GAMES = 2000
"""From few games a network would learn their luck, so a weighted sum is fitted. A team's game counts as half."""
_UNITS, _PENALTY, _BATCH = 24, 0.01, 512
_RATES = (0.004,) * 6 + (0.002,) * 8 + (0.0005,) * 4 + (0.0001,) * 2
"""The learning rate of each pass over the positions."""
_HINDSIGHT = 0.6
"""The λ of TD(λ): how much a position is judged by what came later, and not by the very next one."""
_RAREST = 0.003
"""A feature is dropped if it is in a smaller share of the positions."""
_LEAST_DEVIATION = 0.01
_TELLING_COURSES = 3000
"""A feature is trusted once it has been met for about so many whole games, each from one seat."""
_HELD_OUT = 6
"""One game in so many is kept back, to set how sure the network is."""
_PARTS = 4
"""Few games cannot spare any, so each of so many parts of them is kept back in turn."""

Trial = tuple[Network, Sequence[Course]]
"""A model, and games that it was not fitted to."""


def targets(played: Sequence[Course], chances: numpy.ndarray, hindsight: float) -> numpy.ndarray:
    """What each position turned out to be worth. It is NaN where a move at random came next."""
    worth, row = numpy.empty(len(chances)), len(chances)
    for course in reversed(played):
        later = course.result
        for sight in reversed(course.sights):
            row -= 1
            worth[row] = later
            later = chances[row] if numpy.isnan(later) else hindsight * later + (1 - hindsight) * chances[row]
            later = numpy.nan if sight.strayed else later
    return worth


def _as_classes(values: numpy.ndarray, worth: numpy.ndarray) -> tuple[numpy.ndarray, numpy.ndarray, numpy.ndarray]:
    """A classifier takes no chances as labels, so each position counts as both a win and a loss, with weights."""
    values, worth = values[known := ~numpy.isnan(worth)], worth[known]
    return numpy.vstack([values, values]), numpy.repeat([1, 0], len(worth)), numpy.concatenate([worth, 1 - worth])


def _table(played: Sequence[Course], names: Sequence[str]) -> numpy.ndarray:
    columns = DictVectorizer(dtype=numpy.float32, sparse=False, sort=False).fit([dict.fromkeys(names, 1)])
    return columns.transform([sight.features for course in played for sight in course.sights])


def _results(played: Sequence[Course]) -> numpy.ndarray:
    return numpy.array([course.result for course in played for _ in course.sights])


def _common_names(played: Sequence[Course]) -> list[str]:
    met = Counter(name for course in played for sight in course.sights for name, n in sight.features.items() if n)
    least = _RAREST * max(met.values())
    return sorted(name for name, times in met.items() if times >= least)


def _scale(values: numpy.ndarray, played: Sequence[Course]) -> numpy.ndarray:
    """Each feature's deviation or, for one that few games have, more: it would be given the luck of those games."""
    share = (values != 0).mean(0)
    usual = numpy.abs(values).mean(0) / share
    return numpy.maximum(values.std(0), usual * (1 - share) * numpy.sqrt(_TELLING_COURSES / (share * len(played))))


def learn(game: str, games: int, cores: int) -> Network:
    """The result is scaled on games with no move at random, since those would make every lead look less safe."""
    if games < _FEW_GAMES * (2 if rules_of(game).team else 1):
        played = list(courses(game, range(games), cores))
        return _scaled(_learn_sum(played), [_unseen_part(played, part) for part in range(_PARTS)])
    kept_back = games // _HELD_OUT
    played = list(courses(game, range(kept_back, games), cores, _STRAYING))
    network = _learn_network(played)
    return _scaled(network, [(network, list(courses(game, range(kept_back), cores)))])


def rescale(game: str, games: int, cores: int) -> Network:
    """Today's weights, made as sure as those games bear out. It is enough when only the way of playing has changed."""
    return _scaled(network := network_of(game), [(network, list(courses(game, range(games), cores)))])


def _unseen_part(played: Sequence[Course], part: int) -> Trial:
    """Some of the games, with a sum that was fitted to the others. On its own games, a sum seems surer than it is."""
    others = [course for course in played if course.seed % _PARTS != part]
    return _learn_sum(others), [course for course in played if course.seed % _PARTS == part]


def _learn_sum(played: Sequence[Course]) -> Network:
    """A logistic regression, as a network with one unit for a lead and one for its opposite."""
    values = _table(played, names := _common_names(played)).astype(float)  # The solver needs double precision.
    values, worth = values / (scale := numpy.maximum(values.std(0), _LEAST_DEVIATION)), _results(played)
    model = LogisticRegression(C=0.1, solver="newton-cholesky", warm_start=True)
    for _ in _RATES:
        model.fit(*_as_classes(values, worth))
        worth = targets(played, model.predict_proba(values)[:, 1], _HINDSIGHT)
    weights = {name: _rounded([weight, -weight]) for name, weight in zip(names, model.coef_[0] / scale, strict=True)}
    return Network(weights, _rounded([model.intercept_[0], -model.intercept_[0]]), [1.0, -1.0], 0.0)


def _learn_network(played: Sequence[Course]) -> Network:
    values = _table(played, names := _common_names(played))
    mean, scale = values.mean(0), _scale(values, played)
    values, worth = (values - mean) / scale, _results(played)
    model = MLPClassifier((_UNITS,), alpha=_PENALTY, batch_size=_BATCH, random_state=0)
    for rate in _RATES:
        model.set_params(learning_rate_init=rate)
        vars(model).pop("_optimizer", None)  # It would keep the first rate.
        model.partial_fit(*_as_classes(values, worth), classes=[0, 1])
        worth = targets(played, model.predict_proba(values)[:, 1], _HINDSIGHT)

    (first, last), (biases, constant) = model.coefs_, model.intercepts_
    first = first / scale[:, None]
    weights = {name: _rounded(row) for name, row in zip(names, first, strict=True)}
    return Network(weights, _rounded(biases - mean @ first), _rounded(last[:, 0]), float(constant[0]))


def _scaled(network: Network, trials: Sequence[Trial]) -> Network:
    """With its log odds stretched and shifted to fit how those games ended (Platt's method)."""
    leads = [[judge.log_odds(sight.features)] for judge, played in trials for one in played for sight in one.sights]
    results = numpy.concatenate([_results(played) for _, played in trials])
    model = LogisticRegression().fit(*_as_classes(numpy.array(leads), results))
    sureness, shift = float(model.coef_[0, 0]), float(model.intercept_[0])
    outputs = _rounded(output * sureness for output in network.outputs)
    return network._replace(outputs=outputs, constant=round(network.constant * sureness + shift, 4))


def _rounded(values: Iterable[float]) -> list[float]:
    return [round(float(value), 4) + 0.0 for value in values]


def written(network: Network) -> str:
    """As JSON, with a line for each feature."""
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in network.weights.items())
    rest = ",\n".join(f'"{key}": {json.dumps(getattr(network, key))}' for key in Network._fields[1:])
    return f'{{"weights": {{\n{rows}\n}},\n{rest}}}\n'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("games", type=int)
    parser.add_argument("--cores", type=int, default=every_core())
    parser.add_argument("--rescale", action="store_true", help="keep the weights, and only set how sure they are")
    given = parser.parse_args()
    learned = (rescale if given.rescale else learn)(given.game, given.games, given.cores)
    network_file(given.game).write_text(written(learned), encoding="utf-8")
    print(f"Wrote the weights of {len(learned.weights)} features to {network_file(given.game)}.")
