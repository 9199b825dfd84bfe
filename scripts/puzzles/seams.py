"""Where each game's puzzles are looked for, and how a position is pared down and set on a knife's edge."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic

from tabletop.engine.cards import Zone
from tabletop.engine.chance import Chance
from tabletop.engine.events import NOBODY, UNSAID
from tabletop.games import rules_of
from tabletop.games.awardnt import state as awardnt
from tabletop.games.awardnt.terms import SIDES
from tabletop.games.awardnt.terms import Stage as AwardntStage
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules.figures import hit_points_left, threshold
from tabletop.games.champions.rules.piles import enter_play, move
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage as ChampionsStage
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import STARTING_LIFE
from tabletop.games.duelo.terms import Stage as DueloStage
from tabletop.games.rise.rules.battlefield import leave
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.summoners import wound
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage as RiseStage
from tabletop.games.supremacy import state as supremacy
from tabletop.games.supremacy.board.numbers import GLORY, OURS
from tabletop.games.supremacy.board.pitch import HALFWAY, LENGTH, columns_out, depth, hex_at, row
from tabletop.games.supremacy.board.stages import Stage as SupremacyStage
from tabletop.puzzles.book import Aim
from tabletop.puzzles.goals.goal import S


class Seam(ABC, Generic[S]):
    has_dice = False

    @abstractmethod
    def options(self, chance: Chance) -> dict[str, object]:
        """For one simulated game."""

    @abstractmethod
    def aim_at(self, state: S) -> Aim | None:
        """The kind of puzzle that could begin with this step, if any."""

    def solver(self, state: S, aim: Aim) -> int:
        return state.active if aim == "win" else 1 - state.active

    @abstractmethod
    def pare(self, state: S, aim: Aim, chance: Chance) -> bool:
        """Put cards away, so that the board can be read and the tree searched. Says whether hands are to be open."""

    @abstractmethod
    def settings(self, state: S, aim: Aim) -> Iterator[None]:
        """Give the defender each life that is worth a try, from the easiest for the solver to the hardest."""


def _put_away(state: Any, hand: Zone, keep: int, deck: Zone, chance: Chance) -> None:
    while len(hand) > keep:
        deck.insert(0, hand.pop(chance.below(len(hand))))
    state.conceal(deck, but=NOBODY)


def _lay_open(state: Any, hand: Zone) -> None:
    for id in hand:
        state.show(id)


def _lives(least: int, most: int, aim: Aim) -> Sequence[int]:
    return range(least, most + 1) if aim == "win" else range(most, least - 1, -1)


def _ready_decks(game: str, count: int, chance: Chance) -> list[str]:
    collection = rules_of(game).collection
    assert collection is not None
    chance.shuffle(keys := list(collection.ready))
    return keys[:count]


class DueloSeam(Seam[Duel]):
    def options(self, chance: Chance) -> dict[str, object]:
        return {"summoning-sickness": bool(chance.below(2))}

    def aim_at(self, state: Duel) -> Aim | None:
        ours, theirs = (len(state.players[seat].line) for seat in (state.active, state.defender))
        if not (1 <= ours <= 4 and 1 <= theirs <= 3):
            return None
        if state.stage is DueloStage.SUMMON and state.word == state.active and not (state.passes or state.summoned):
            return "win"
        return "survive" if state.stage is DueloStage.DEFENCE and state.attacks[1:] else None

    def pare(self, state: Duel, aim: Aim, chance: Chance) -> bool:
        solver = self.solver(state, aim)
        _put_away(state, state.graveyard, 3, state.draw_pile, chance)
        _put_away(state, state.players[solver].hand, 4 if aim == "survive" else 3, state.draw_pile, chance)
        for seat, most in ((solver, 3), (1 - solver, 2)) if aim == "win" else ():
            line = state.players[seat].line
            _put_away(state, kept := state.players[seat].line_ids, most, state.draw_pile, chance)
            line[:] = [fighter for fighter in line if fighter.id in kept]
        _put_away(state, hand := state.players[1 - solver].hand, 2, state.draw_pile, chance)
        _lay_open(state, hand)
        return True

    def settings(self, state: Duel, aim: Aim) -> Iterator[None]:
        for life in _lives(1, STARTING_LIFE, aim):
            state.players[state.defender].life = life
            yield


class AwardntSeam(Seam[awardnt.Match]):
    def options(self, chance: Chance) -> dict[str, object]:
        return {"decks": _ready_decks("awardnt", 2, chance)}

    def aim_at(self, state: awardnt.Match) -> Aim | None:
        if state.stage is not AwardntStage.ACTIONS or state.waiting or state.attack or state.turn < 4:
            return None
        aim: Aim = "win" if state.actions == 2 else "survive"
        attacker = state.active if aim == "win" else 1 - state.active
        has_creatures = sum(bool(state.piles[spot].cards) for spot in SIDES[attacker]) > 1
        return aim if has_creatures and all(side.library[2:] for side in state.players) else None

    def solver(self, state: awardnt.Match, aim: Aim) -> int:
        return state.active

    def pare(self, state: awardnt.Match, aim: Aim, chance: Chance) -> bool:
        if aim == "survive":
            rival = state.players[1 - state.active]
            self._bury(state, rival.hand, 1, rival.graveyard)
            self._bury(state, rival.library, 5, rival.graveyard)
            _lay_open(state, rival.hand)
        return aim == "survive"

    def settings(self, state: awardnt.Match, aim: Aim) -> Iterator[None]:
        side = state.players[1 - state.active if aim == "win" else state.active]
        library, graveyard = side.library.copy(), side.graveyard.copy()
        for life in _lives(1, min(len(library), 6 if aim == "win" else 4), aim):
            side.library, side.graveyard = library.copy(), graveyard.copy()
            state.conceal(library, but=NOBODY)
            self._bury(state, side.library, life, side.graveyard)
            yield

    def _bury(self, state: awardnt.Match, zone: Zone, keep: int, graveyard: Zone) -> None:
        while len(zone) > keep:
            graveyard.insert(0, id := zone.pop())
            state.show(id)


class RiseSeam(Seam[Rise]):
    def options(self, chance: Chance) -> dict[str, object]:
        return {"decks": _ready_decks("rise", 2, chance)}

    def aim_at(self, state: Rise) -> Aim | None:
        defender = state.players[1 - state.active]
        if state.stack or state.waiting or state.turn < 6:
            return None
        if state.stage is RiseStage.FIRST and state.players[state.active].field and defender.field:
            return "win"
        is_attacked = state.stage is RiseStage.ATTACKING and state.priority != state.active
        return "survive" if is_attacked and state.combat.attacks[1:] and not state.combat.named_for else None

    def pare(self, state: Rise, aim: Aim, chance: Chance) -> bool:
        """Cards that toss coins go. The rival has no points, so their hand matters only in their own turn."""
        solver, rival = (state.players[seat] for seat in (self.solver(state, aim), 1 - self.solver(state, aim)))
        for id in [id for id in solver.hand if state.printed(id).active or state.printed(id).type == "level"]:
            solver.hand.remove(id)
            solver.library.insert(0, id)
        _put_away(state, solver.hand, 2 if aim == "win" else 3, solver.library, chance)
        for seat, side in enumerate(state.players):
            most = 3 if seat == state.active or aim == "survive" else 2
            while tossers := [card.id for card in board(state).values() if card.seat == seat and card.acts_as.active]:
                leave(state, tossers[0], "graveyard")
            while side.field[most:]:
                idle = [constant for constant in side.field if constant.id not in state.combat.attackers]
                leave(state, chance.pick(idle or side.field).id, "graveyard")
        state.waiting = []
        _put_away(state, rival.hand, 0 if aim == "survive" else len(rival.hand), rival.library, chance)
        for side in state.players:
            side.ether, side.coins = 0, min(side.coins, 2) * (side is solver)
        if (defender := state.players[1 - state.active]).living[1:]:
            weaker = min(defender.living, key=lambda summoner: summoner.life)
            wound(state, weaker, weaker.life, UNSAID)
        for summoner in rival.living:
            summoner.spent = summoner.level
        for summoner, points in zip(sorted(solver.living, key=lambda one: -one.level), (3, 0), strict=False):
            summoner.spent = max(summoner.level - points, 0)
        return False

    def settings(self, state: Rise, aim: Aim) -> Iterator[None]:
        (summoner,) = state.players[1 - state.active].living
        for life in _lives(1, state.printed(summoner.id).life or 1, aim):
            summoner.life = life
            yield


class SupremacySeam(Seam[supremacy.Match]):
    has_dice = True
    CARDS = ("long-pass", "safe-hands", "hand-off", "offload")
    """Those of which an attacker may keep two. None gains ground, which the search counts on."""

    def options(self, chance: Chance) -> dict[str, object]:
        return {"length": "short"}

    def aim_at(self, state: supremacy.Match) -> Aim | None:
        position = state.position
        if state.stage is not SupremacyStage.PLAY or position.restart or not position.activations:
            return None
        if position.ball_is_loose or columns_out(position.attacker, position.ball) > HALFWAY:
            return None
        return "survive" if position.attacker != state.active else None if position.ruck else "win"

    def solver(self, state: supremacy.Match, aim: Aim) -> int:
        return state.active

    def pare(self, state: supremacy.Match, aim: Aim, chance: Chance) -> bool:
        """It becomes the end of the match, with the attacker a Glory from winning."""
        position, attacker = state.position, state.position.attacker
        ours, theirs = state.sides[attacker], state.sides[1 - attacker]
        kept = [id for id in ours.hand if aim == "win" and state.cards[id].face in self.CARDS][:2]
        state.discards += [id for id in (*state.deck, *ours.hand, *theirs.hand) if id not in kept]
        _lay_open(state, state.discards)
        state.deck, ours.hand, theirs.hand, state.rolls = [], kept, [], ()
        state.half, state.late_turns = 2, OURS.lengths[state.length].last_turns - (aim == "survive")
        ours.points = max(ours.points, 3)
        theirs.points = ours.points + GLORY - 1
        ours.favour = theirs.favour = False
        if aim == "win":
            state.favoured, ours.used = True, ["second-chance"] * len(kept)
        else:
            ours.activation_cards, position.effects = [3], ((state.active, "disarray"),)
        position.end_move()
        return False

    def settings(self, state: supremacy.Match, aim: Aim) -> Iterator[None]:
        """Both armies move towards the in-goal, two columns at a time. The attacker has no activation to spare."""
        position, army = state.position, state.position.attacker
        while (out := columns_out(army, position.ball)) > 0:
            if out in ((3, 4, 5, 7, 8) if aim == "win" else (1, 2, 3, 4)):
                position.activations = 1 if out <= 5 else 2
                state.granted = max(state.granted, position.activations)
                yield
            position.at = tuple(hex_at(army, min(depth(army, hex) + 2, LENGTH), row(hex)) for hex in position.at)
            position.ball = hex_at(army, min(depth(army, position.ball) + 2, LENGTH), row(position.ball))


class ChampionsSeam(Seam[Battle]):
    def options(self, chance: Chance) -> dict[str, object]:
        villain = chance.pick([*["rhino"] * 5, "klaw", "ultron", "mutagen-formula"])
        return {"decks": _ready_decks("champions", 1, chance), "villain": villain, "modular": ["random"]}

    def aim_at(self, state: Battle) -> Aim | None:
        villain = state.villain(0)
        if villain is None or state.round < 2 or len(state.pieces) > 11:
            return None
        if state.stage is not ChampionsStage.TURN or state.identity(0).exhausted or not state.players[0].hand[2:]:
            return None
        return "survive" if state.round % 2 and state.hero(0) is not None else "win"

    def solver(self, state: Battle, aim: Aim) -> int:
        return 0

    def pare(self, state: Battle, aim: Aim, chance: Chance) -> bool:
        """A villain who is to fall is put at the last stage. One who is to be survived has a minion, few cards, and
        a main scheme that is all but complete."""
        side, villain, scenario = state.players[0], state.villain(0), SCENARIOS[state.scenario]
        _put_away(state, side.hand, 3 if aim == "win" else 2, side.deck, chance)
        while aim == "win" and villain is not None and (later := scenario.next_villain(state, villain)) is not None:
            state.turn_to(villain, later.key)
        if aim == "survive":
            piles = (*state.encounter_discard, *state.encounter_deck)
            for id in [id for id in piles if state.printed(id).kind is Kind.MINION][: not state.all((Kind.MINION,))]:
                enter_play(state, id, 0)
            while state.encounter_deck[5:]:
                move(state, state.encounter_deck[-1], state.encounter_discard)
            scheme = state.main_scheme(0)
            scheme.threat = threshold(state, scheme) - 1
        return False

    def settings(self, state: Battle, aim: Aim) -> Iterator[None]:
        piece = state.villain(0) if aim == "win" else state.identity(0)
        assert piece is not None
        full = hit_points_left(state, piece) + piece.damage
        for life in _lives(1, min(full, 15 if aim == "win" else 8), aim):
            piece.damage = full - life
            yield


SEAMS: dict[str, Seam[Any]] = {
    "duelo": DueloSeam(),
    "awardnt": AwardntSeam(),
    "supremacy": SupremacySeam(),
    "rise": RiseSeam(),
    "champions": ChampionsSeam(),
}
