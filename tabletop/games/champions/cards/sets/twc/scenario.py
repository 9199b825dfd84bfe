"""Four villains at once, each with his own side scheme and deck, of whom one is active (MC-144 to MC-146)."""

from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games.champions.parts.pieces import Area, Piece, SideDeck
from tabletop.games.champions.printed import KINDS, PRINTED, Kind, Printed, of_set
from tabletop.games.champions.rules import changes, piles, stages
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.rules.scenario import Layout, encounter_faces
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import EXTREME, MIXED_CREWS, Does


def side_scheme(state: Battle, villain: Piece) -> Piece:
    return next(one for one in state.all((Kind.SIDE_SCHEME,)) if one.printed.set == villain.printed.set)


def make_active(state: Battle, villain: Piece) -> None:
    """His deck becomes the encounter deck."""
    (area,) = state.areas
    is_new, area.villain, state.active_deck = area.villain != villain.id, villain.id, villain.printed.set
    state.tell(text(f"champions.log.{'active' if is_new else 'still-active'}", card=villain.name), villain.id)


class Breakout(stages.Staged):
    def mode_for(self, options: Options) -> str:
        return EXTREME if options["crew"] == EXTREME else super().mode_for(options)

    def place_villains(self, layout: Layout, mode: str) -> Area:
        crew, faces = layout.options["crew"], self.contents.villains
        letters = str(crew) if crew in MIXED_CREWS else "bbbb" if mode == "expert" else "aaaa"
        sides = zip(letters, faces["standard"], faces["expert"], strict=True)
        villains = [layout.place(a if letter == "a" else b) for letter, a, b in sides]
        main_scheme = layout.place(of_set(self.key, Kind.MAIN_SCHEME)[0].key)
        for name in self.contents.sets:
            (scheme,) = of_set(name, Kind.SIDE_SCHEME)
            layout.pieces[layout.place(scheme.key)].threat = scheme.threat
        return Area(main_scheme, villains[0])

    def build_decks(self, layout: Layout, sets: list[str]) -> None:
        for name in sets:
            faces = [face for face in encounter_faces([name]) if KINDS[face] is not Kind.SIDE_SCHEME]
            layout.decks[name] = SideDeck(layout.add(faces))

    def next_villain(self, state: Battle, villain: Piece) -> Printed | None:
        return PRINTED[villain.face].next_stage if state.mode == EXTREME else None

    def is_last_villain(self, state: Battle, villain: Piece) -> bool:
        return super().is_last_villain(state, villain) and len(state.all((Kind.VILLAIN,))) == 1

    def scheme_for(self, state: Battle, enemy: Piece, seat: int) -> Piece:
        is_crew = enemy.kind is Kind.VILLAIN and state.has(enemy)
        return side_scheme(state, enemy) if is_crew else super().scheme_for(state, enemy, seat)

    def deck_to_take_from(self, state: Battle, name: str) -> str:
        """A deck with no discards keeps its last card, as a round can deal more than 15 and so lose by MC-17.

        The other with most cards left gives one instead, and a fallen villain's only if no standing one's can.
        """
        left = {key: len(state.decks[key].cards) + len(state.decks[key].discard) for key in self.contents.sets}
        if left[name] > 1 or not (spare := [key for key in left if left[key] > 1]):
            return name
        standing = {one.printed.set for one in state.all((Kind.VILLAIN,))}
        return max(spare, key=lambda key: (key in standing, left[key]))

    async def villain_defeated(self, state: Battle, villain: Piece) -> None:
        if (after := self.next_villain(state, villain)) is not None:
            await stages.rise(state, villain, after)
            return
        if self.is_last_villain(state, villain):
            piles.end_game(state, text("champions.end.crew-beaten", card=villain.name), won=True)
        scheme = side_scheme(state, villain)
        state.tell(text("champions.log.crew-falls", card=villain.name, scheme=scheme.name), villain.id, scheme.id)
        if state.villain(state.first) is villain:
            make_active(state, await self._successor(state, villain))
        state.record(changes.going(state, villain.id, None), changes.going(state, scheme.id, None))
        piles.move(state, scheme.id, state.removed)
        piles.move(state, villain.id, state.removed)

    async def _successor(self, state: Battle, fallen: Piece) -> Piece:
        """One who is falling to the same blow is passed over, unless all are."""
        others = [one for one in state.all((Kind.VILLAIN,)) if one is not fallen]
        staying = [one for one in others if one not in state.underway.falling or self.next_villain(state, one)]
        threats = {one.id: side_scheme(state, one).threat for one in staying or others[:1]}
        tied = [id for id, threat in threats.items() if threat == max(threats.values())]
        prompt = text("champions.ask.active", card=fallen.name)
        return state.pieces[await pick(state, state.first, prompt, tied, "MC-146", Does.SETBACK)]
