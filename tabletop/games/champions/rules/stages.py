"""The usual scenario: one villain and one main scheme, each in stages, and one encounter deck (MC-4, MC-6, MC-7)."""

from tabletop.engine.text import text
from tabletop.games.champions.parts.pieces import Area, Piece, Refill, SideDeck
from tabletop.games.champions.printed import FRONTS, PRINTED, Keyword, Kind, Printed, of_set
from tabletop.games.champions.rules import changes, encounters, layer, piles, statuses, timing
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.scenario import Layout, Scenario, encounter_faces
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import ENCOUNTERS, Status


class Staged(Scenario):
    def place_villains(self, layout: Layout, mode: str) -> Area:
        villain = layout.place(self.contents.villains[mode][0])
        return Area(layout.place(of_set(self.key, Kind.MAIN_SCHEME)[0].key), villain)

    def build_decks(self, layout: Layout, sets: list[str]) -> None:
        """A card that starts in play waits aside until the set-up."""
        contents, apart = self.contents, [*self.contents.in_play, *self.contents.aside]
        decks: dict[str, list[str]] = {name: [] for name in (ENCOUNTERS, *contents.decks)}
        for card in [PRINTED[face] for face in encounter_faces(sets) if face not in apart]:
            decks[card.set if card.set in decks else self.deck_by_kind.get(card.kind, ENCOUNTERS)].append(card.key)
        layout.decks[ENCOUNTERS] = SideDeck(layout.add(decks[ENCOUNTERS]))
        for name, deck in contents.decks.items():
            layout.decks[name] = SideDeck(
                layout.add(decks[name]), refill=Refill.FREELY if deck.refills else Refill.NEVER
            )
        for face in apart:
            layout.aside += layout.add([face] * PRINTED[face].copies, face_up=True)

    async def set_up(self, state: Battle) -> None:
        scheme = state.main_scheme(state.first)
        for face in self.contents.in_play:
            id = next(id for id in state.aside if state.face(id) == face)
            state.tell(text("champions.log.starts-in-play", card=state.name(id)), id)
            await encounters.put_into_play(Use(state, scheme, scheme.face, state.first), id, state.first)
        await reveal_main_scheme(state, scheme)
        for villain in state.all((Kind.VILLAIN,)):
            await reveal_villain(state, villain)

    def next_villain(self, state: Battle, villain: Piece) -> Printed | None:
        """A stage with two sides arrives on the side that the last one showed (MC-141)."""
        later = (PRINTED[face] for face in self.contents.villains[state.mode] if face[:5] > villain.face[:5])
        after = next(later, None)
        return after.other_side if after is not None and villain.face in FRONTS else after

    async def villain_defeated(self, state: Battle, villain: Piece) -> None:
        if (after := self.next_villain(state, villain)) is None:
            piles.end_game(state, text("champions.end.won", card=villain.name), won=True)
        await rise(state, villain, after)

    async def scheme_completed(self, state: Battle, scheme: Piece) -> None:
        if (after := scheme.printed.stage_if_completed) is None:
            piles.end_game(state, text("champions.end.scheme", card=scheme.name), won=False)
        await advance(state, scheme, after)


async def rise(state: Battle, villain: Piece, after: Printed) -> None:
    """The villain's next stage takes over, and keeps all that is on it but the damage."""
    beaten, villain.damage = villain.printed.full_name, 0
    state.turn_to(villain, after.key)
    state.underway.falling.remove(villain)
    line = text("champions.log.next-stage", beaten=beaten, card=after.full_name, n=hit_points_left(state, villain))
    state.tell(line, villain.id, changes=(changes.entering(villain),))
    await reveal_villain(state, villain)


async def reveal_villain(state: Battle, villain: Piece) -> None:
    if layer.has_keyword(state, villain, Keyword.TOUGHNESS):
        statuses.give_status(state, villain, Status.TOUGH)
    await timing.reveal_stage(state, villain)


async def advance(state: Battle, scheme: Piece, after: Printed) -> None:
    """Threat, counters and whatever is attached go with the old stage (MC-125)."""
    is_cleared = scheme.printed.way_out
    line = text(f"champions.log.{'cleared' if is_cleared else 'advance'}", card=scheme.name, next=after.title)
    complete = changes.condition("cleared" if is_cleared else "complete", scheme)
    piles.strip(state, scheme)
    state.turn_to(scheme, after.key)
    scheme.threat, scheme.counters = 0, {}
    state.underway.falling = [other for other in state.underway.falling if other is not scheme]
    state.tell(line, scheme.id, changes=(complete, changes.entering(scheme)))
    await reveal_main_scheme(state, scheme)


async def reveal_main_scheme(state: Battle, scheme: Piece) -> None:
    """Reveal its A side, and then its B side."""
    await timing.reveal_stage(state, scheme)
    state.turn_to(scheme, scheme.printed.other_side.key)
    if starting := piles.starting_threat(state, scheme.printed):
        scheme.threat += starting
        state.record(changes.threat(scheme, starting))
    await timing.reveal_stage(state, scheme)
