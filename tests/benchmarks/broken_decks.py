"""Searches for a legal deck that beats the ready decks too easily, in simulated games against greedy.

python -m tests.benchmarks.broken_decks GAME [--seed S] [--games N] [--steps N] [--confirm N]

It tries as many copies of each card as a deck may hold, then the best of those cards two at a time, then a hill-climb
from the best deck so far and from the best ready deck. Whatever room the copies leave is filled from a ready deck. The
decks of one or two cards are played both by greedy and as "always the first card".

Candidates are raced: all play a few games, and the better half goes on to twice as many. That flatters the winners, so
the figures come from playing the finalists again on fresh seeds. It exits with 1 if one of those passes the limit.
"""

import argparse
import sys
from collections import Counter
from itertools import combinations, count
from math import sqrt
from random import Random
from typing import NamedTuple

from tabletop.bots.simulation import MOST_CHOICES
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.events import eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.engine.text import verbatim
from tabletop.games import GAMES, rules_of

LIMIT = 0.65
PAIRED_CARDS, NEIGHBOURS, MOST_SWAPPED, FINALISTS, TRADES_TRIED = 10, 15, 3, 2, 50
GREEDY, FIRST_CARD = PLAYERS = ("greedy", "first card")


class Candidate(NamedTuple):
    faces: tuple[str, ...]
    player: str = GREEDY

    def __str__(self):
        return ", ".join(f"{copies} {key}" for key, copies in Counter(self.faces).most_common())


def deck_of(faces):
    return Deck(verbatim("Candidate"), Counter(faces))


class Search:
    def __init__(self, rules, seed, games):
        self.rules, self.seed, self.games, self.random = rules, seed, games, Random(seed)
        self.options = read_options(rules.options, {})
        self.ready = list(rules.collection.ready.values())
        self.cards = [key for key, card in rules.collection.listings({}).items() if card.in_decks]
        self.series, self.played = count(), 0

    def is_legal(self, faces):
        return not self.rules.collection.check(deck_of(faces), {}, self.options).problems

    def choice(self, state, decision, player):
        """Whoever always plays the first card leaves to greedy what is not about the hand."""
        if not decision.options[1:]:
            return decision.options[0]
        if player == FIRST_CARD and not decision.follows:
            for option in decision.options:
                if option.secret and option.about is not None:
                    return option
        return self.rules.advise(self.rules.view(state, eyes_of(decision.seat)), decision)

    def score(self, candidate, series, number):
        """A draw is half a win. Successive games go round the ready decks, from one seat and then from the other."""
        lap, rival = divmod(number, len(self.ready))
        seat, decks = lap % 2, [self.ready[rival]]
        decks.insert(seat, deck_of(candidate.faces))
        state = self.rules.start(Chance.seeded(self.seed, series, number), self.options, Kit(decks))
        state.trace.is_heard = False
        playout = Playout(self.rules, state)
        self.played += 1
        for _ in range(MOST_CHOICES):
            if (decision := playout.decision) is None:
                break
            playout.choose(self.choice(state, decision, candidate.player if decision.seat == seat else GREEDY))
        return 0.5 if state.outcome is None or state.outcome.draw else seat in state.outcome.winners

    def race(self, candidates):
        """The candidates, the best first. All play the same deals, which no other race uses."""
        ranking, wins, series = list(dict.fromkeys(candidates)), Counter(), next(self.series)
        left, games = len(ranking), range(self.games)
        while left > 1:
            for candidate in ranking[:left]:
                wins[candidate] += sum(self.score(candidate, series, number) for number in games)
            ranking[:left] = sorted(ranking[:left], key=wins.get, reverse=True)
            left, games = (left + 1) // 2, range(games.stop, min(2 * games.stop, games.stop + 8 * self.games))
        return ranking

    def confirm(self, candidate, games):
        series = next(self.series)
        return sum(self.score(candidate, series, number) for number in range(games)) / games

    def add(self, faces, key, kept):
        """Put `key` in the place of a card that is not `kept`, if there is one that leaves the deck legal."""
        others = [face for face in faces if face not in kept]
        for other in dict.fromkeys(self.random.sample(others, len(others))):
            changed = [*faces, key]
            changed.remove(other)
            if self.is_legal(changed):
                faces[:] = changed
                return True
        return False

    def make_room(self, faces, key, kept):
        """Add `key`, and pay for it by changing a second card for a copy of a third."""
        others = [face for face in faces if face not in kept]
        for _ in range(TRADES_TRIED if others[2:] else 0):
            first, second, third = self.random.sample(others, 3)
            changed = [*faces, key, third]
            changed.remove(first)
            changed.remove(second)
            if self.is_legal(changed):
                faces[:] = changed
                return True
        return False

    def packed(self, keys):
        """The ready deck that plays these cards most, with as many more of each as it may hold."""
        decks = self.random.sample(self.ready, len(self.ready))
        faces, added = max(decks, key=lambda deck: sum(deck.cards.get(key, 0) for key in keys)).faces(), True
        while added:
            added = sum(self.add(faces, key, keys) or self.make_room(faces, key, keys) for key in keys)
        return tuple(sorted(faces))

    def race_packed(self, choices):
        """The candidates, the best first, each with the cards that it was packed with."""
        decks = {faces: keys for keys in choices if set(keys) <= set(faces := self.packed(keys))}
        ranking = self.race(Candidate(faces, player) for faces in decks for player in PLAYERS)
        return {candidate: decks[candidate.faces] for candidate in ranking}

    def neighbour(self, candidate, promising):
        """A few cards are changed for copies of one: any card, a promising one, or one that the deck already has."""
        faces = list(candidate.faces)
        key = self.random.choice(self.random.choice([self.cards, promising, faces]))
        for _ in range(self.random.randint(1, MOST_SWAPPED)):
            if not self.add(faces, key, [key]):
                self.make_room(faces, key, [key])
        return candidate._replace(faces=tuple(sorted(faces)))

    def climb(self, candidate, promising, steps):
        for _ in range(steps):
            candidate = self.race([candidate, *(self.neighbour(candidate, promising) for _ in range(NEIGHBOURS))])[0]
        return candidate

    def finalists(self, steps):
        """Each, with how it was found."""
        singles = self.race_packed([key] for key in self.cards)
        yield from (("one card", candidate) for candidate in best_of(singles))
        promising = list(dict.fromkeys(key for (key,) in singles.values()))[:PAIRED_CARDS]
        pairs = self.race_packed(combinations(promising, 2))
        yield from (("two cards", candidate) for candidate in best_of(pairs))
        best_packed = self.race([*best_of(singles), *best_of(pairs)])[0]
        best_ready = self.race(Candidate(tuple(deck.faces())) for deck in self.ready)[0]
        for start in (best_packed, best_ready):
            yield "hill-climb", self.climb(start, promising, steps)


def best_of(ranking):
    """The first few, and the best that always plays the first card."""
    first_card = next(candidate for candidate in ranking if candidate.player == FIRST_CARD)
    return dict.fromkeys([*list(ranking)[:FINALISTS], first_card])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("game", choices=[game for game in GAMES if is_a_duel_of_decks(rules_of(game))])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=10, help="for each candidate, in a race's first round")
    parser.add_argument("--steps", type=int, default=5, help="of each hill-climb")
    parser.add_argument("--confirm", type=int, default=600, help="fresh games for each finalist")
    arguments = parser.parse_args()
    search, most = Search(rules_of(arguments.game), arguments.seed, arguments.games), 0
    print("| Search | Played by | Wins | Deck |\n|---|---|---|---|")
    for how, candidate in search.finalists(arguments.steps):
        most = max(most, share := search.confirm(candidate, arguments.confirm))
        print(f"| {how} | {candidate.player} | {share:.1%} | {candidate} |", flush=True)
    error = 1.96 * sqrt(most * (1 - most) / arguments.confirm)
    print(f"\n{search.played} games. The best wins {most:.1%} ± {error:.1%}, and the limit is {LIMIT:.0%}.")
    sys.exit(most > LIMIT)


def is_a_duel_of_decks(rules):
    return rules.collection is not None and not rules.team


if __name__ == "__main__":
    main()
