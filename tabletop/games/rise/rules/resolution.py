"""What each word of an ability does, as it resolves."""

from collections.abc import Sequence

from tabletop.engine.decision import NEEDS_HAND, Option
from tabletop.engine.events import EVERYONE, TableChange, Way, eyes_of
from tabletop.engine.text import Value, player, text
from tabletop.games.rise.cards import effects as do
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.keywords import NAMES, Mark
from tabletop.games.rise.cards.targets import Condition, Count, Each, Who
from tabletop.games.rise.rules import battlefield, stock, summoners, telling
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.destruction import destroy, settle
from tabletop.games.rise.rules.leaving import check_losers
from tabletop.games.rise.rules.questions import choice, passing, toss
from tabletop.games.rise.rules.traits import Source, Traits, amount_of, candidates, holds, is_like, reaches
from tabletop.games.rise.rules.triggers import trigger_effects
from tabletop.games.rise.state import Change, Item, Rise
from tabletop.games.rise.terms import ZoneName, zone_of


def source_of(item: Item) -> Source:
    return Source(item.seat, item.card, item.door, item.bearer)


def _read(state: Rise, source: Source, part: Count | Condition | Each) -> list[int]:
    if isinstance(part, Each):
        return candidates(state, board(state), source, part.among)
    if isinstance(part, Count):
        return [amount_of(state, board(state), source, part)]
    return [int(holds(state, board(state), source, part))]


def read_at_declaration(state: Rise, item: Item, ability: Ability) -> None:
    """Time out: read the game now, for all that the ability will want to know."""
    for place, part in enumerate(ability.parts()):
        if isinstance(part, Count | Condition | Each):
            item.fixed[place] = _read(state, source_of(item), part)


def _with(marks: tuple[Mark, ...], mark: Mark) -> tuple[Mark, ...]:
    return marks if mark in marks else (*marks, mark)


def _without(marks: tuple[Mark, ...], mark: Mark) -> tuple[Mark, ...]:
    return tuple(other for other in marks if other != mark)


class Resolution:
    """One ability, resolving."""

    def __init__(self, state: Rise, item: Item, ability: Ability) -> None:
        self.state, self.item, self.ability = state, item, ability
        self.source = source_of(item)
        self.target = item.target
        card = state.catalogue[item.face]
        self.name = card.skills[item.index].name.text if item.kind == "skill" else card.title

    async def run(self, effects: Sequence[do.Effect]) -> None:
        state = self.state
        for effect in effects:
            if state.players[self.item.seat].has_left:  # RI-44
                return
            state.tick()
            if isinstance(effect, do.Aimed):
                await self._act_on(effect, self._recipients(effect.on))
            elif isinstance(effect, do.ForAPlayer):
                amount = self._amount(effect.amount)
                for seat in self._seats(effect.who):
                    await self._for_a_player(effect, seat, amount)
            elif isinstance(effect, do.Toss):
                await self.run(effect.success if await toss(state, self.item.card) else effect.failure)
            elif isinstance(effect, do.If):
                await self.run(effect.then if self._value(effect.condition)[0] else effect.otherwise)
            elif isinstance(effect, do.Create):
                for seat in self._seats(effect.who):
                    await self._create(effect, seat)
            elif isinstance(effect, do.Search):
                await self._search(effect)
            await settle(state)

    def _value(self, part: Count | Condition | Each) -> list[int]:
        if self.item.fixed:
            return self.item.fixed[next(place for place, other in enumerate(self.ability.parts()) if other is part)]
        return _read(self.state, self.source, part)

    def _amount(self, amount: int | Count) -> int:
        return amount if isinstance(amount, int) else self._value(amount)[0]

    def _seats(self, who: str) -> list[int]:
        """In seat order. If the opponent who was chosen has left, "an opponent" is nobody (RI-45)."""
        seat, chosen = self.item.seat, self.item.opponent
        if who == "you":
            return [seat]
        return [other for other in self.state.opponents(seat) if who == "each-opponent" or chosen in (None, other)]

    def _recipients(self, who: Who) -> list[int]:
        if isinstance(who, Each):
            return self._value(who)
        id = {"target": self.target, "self": self.item.card, "bearer": self.item.bearer, "it": self.item.it}[who.word]
        return [] if id is None else [id]

    async def _act_on(self, effect: do.Aimed, ids: list[int]) -> None:
        state, cards = self.state, board(self.state)
        amounts = [self._amount(amount) for amount in effect.amounts]
        in_play = [cards[id] for id in ids if id in cards and reaches(self.source, cards[id])]
        if isinstance(effect, do.Destroy):
            await destroy(state, [card.id for card in in_play], "effect")
            return
        for card in in_play:
            self._change(effect, card, amounts)
        for id in ids:
            if id not in cards:
                await self._out_of_play(effect, id, amounts)
        if isinstance(effect, do.Damage):
            check_losers(state)

    def _change(self, effect: do.Aimed, card: Traits, amounts: list[int]) -> None:
        state, constant = self.state, card.constant
        match effect:
            case do.Damage() if "fighter" in card.sorts:
                battlefield.deal_damage(state, card, amounts[0], self.name)
            case do.Charge():
                battlefield.add_charge(state, card, amounts[0], self.item.face)
            case do.Boost() if "fighter" in card.sorts:
                attack, defence = amounts
                boost = Change(attack=attack, defence=defence, cause=self.item.face, charge=False, passing=True)
                battlefield.change_figures(state, card.id, boost)
                said = text("rise.log.boost", card=state.name(card.id), by=f"{attack:+}/{defence:+}")
                state.tell(said, card.id, changes=telling.boosted(state, constant))
            case do.Give(keyword=keyword):
                if effect.lasting:
                    state.alter(card.id, gained=_with(constant.gained, keyword), lost=_without(constant.lost, keyword))
                else:
                    state.alter(card.id, lent=_with(constant.lent, keyword))
                self._tell(card, f"gains-{effect.variant()}", effect.variant(), keyword=NAMES[keyword])
            case do.Remove(keyword=keyword) if keyword in card.marks:
                state.alter(card.id, lent=_without(constant.lent, keyword), lost=_with(constant.lost, keyword))
                self._tell(card, "loses", "lasting", gained=False, keyword=NAMES[keyword])
            case do.Tilt() | do.Untilt() if "fighter" in card.sorts and constant.tilted != (effect.word == "tilt"):
                state.alter(card.id, tilted=not constant.tilted)
                if effect.word == "untilt" and card.seat == state.active:  # RI-28
                    battlefield.withdraw(state, card.id)
                self._tell(card, effect.word, "tilted", gained=effect.word == "tilt")
            case do.Open() | do.Close() if "lock" in card.marks and constant.open != (effect.word == "open"):
                state.alter(card.id, open=not constant.open)
                self._tell(card, effect.word, "open", gained=effect.word == "open")
                trigger_effects(state, "opens" if effect.word == "open" else "closes", card)
            case do.Exclude():
                battlefield.leave(state, card.id, "exclusion")
            case do.Return():
                battlefield.leave(state, card.id, "hand")
            case do.Reset():
                battlefield.reset(state, card)
            case do.Infect():
                battlefield.infect(state, card, self.item.face)

    def _tell(self, card: Traits, message: str, status: str, *, gained: bool = True, **values: Value) -> None:
        state = self.state
        changes = telling.status(state, card.id, status, gained=gained, **values)
        state.tell(text(f"rise.log.{message}", card=state.name(card.id), **values), card.id, changes=changes)

    async def _out_of_play(self, effect: do.Aimed, id: int, amounts: list[int]) -> None:
        state, owner = self.state, self.state.cards[id].owner
        side, summoner = state.players[owner], state.summoner(id)
        pile: ZoneName | None = "graveyard" if id in side.graveyard else "exclusion" if id in side.exclusion else None
        summoning = next((item for item in state.stack if item.kind == "summon" and item.card == id), None)
        match effect:
            case do.Damage() if summoner is not None:
                summoners.wound(state, summoner, amounts[0], self.name)
            case do.Heal() if summoner is not None:
                summoners.heal(state, summoner, amounts[0])
            case do.Call() if pile is not None:
                await battlefield.call(state, owner, id, pile)
            case do.Return() if pile is not None:
                getattr(side, pile).remove(id)
                side.hand.append(id)
                battlefield.lose_as_target(state, id)
                said = text("rise.log.to-hand", card=state.name(id), player=player(owner))
                state.tell(said, zone_of("hand", owner), changes=self._taken_up(id, pile))
            case do.Cancel() if effect.aims and summoning is not None:
                state.stack.remove(summoning)
                side.graveyard.append(id)
                battlefield.lose_as_target(state, id)
                gone = telling.moved(state, Way.LEAVES, id, None, "graveyard")
                state.tell(text("rise.log.cancelled", card=state.name(id)), zone_of("graveyard", owner), changes=gone)

    def _taken_up(self, id: int, origin: ZoneName) -> tuple[TableChange, ...]:
        """A card that everyone has seen goes to its owner's hand."""
        in_hand = telling.status(self.state, id, "in-hand", player=player(self.state.cards[id].owner))
        return *telling.moved(self.state, Way.MOVES, id, origin, "hand"), *in_hand

    async def _for_a_player(self, effect: do.ForAPlayer, seat: int, amount: int) -> None:
        state, side = self.state, self.state.players[seat]
        match effect:
            case do.Draw():
                await summoners.draw(state, seat, amount)
            case do.Coins() | do.LoseCoins():
                stock.gain_coins(state, seat, amount if effect.word == "coins" else -amount)
            case do.Ether():
                stock.gain_ether(state, seat, amount)
            case do.Suffer() if amount:
                await summoners.suffer(state, seat, amount, self.name, "RI-7")
            case do.Discard():
                for left in range(min(amount, len(side.hand)), 0, -1):
                    await self._discard(seat, left)
            case do.Mill() if amount and side.library:
                count = min(amount, len(side.library))
                ids = [state.draw_card(side.library, side.graveyard, EVERYONE) for _ in range(count)]
                buried = [move for id in ids for move in telling.moved(state, Way.MOVES, id, "library", "graveyard")]
                said = text("rise.log.mill", player=player(seat), cards=[state.name(id) for id in ids])
                state.tell(said, zone_of("graveyard", seat), changes=(*buried, *telling.tally("library", seat, -count)))

    async def _discard(self, seat: int, left: int) -> None:
        state, side = self.state, self.state.players[seat]
        id = side.hand[0]
        if left < len(side.hand):
            question = choice(state, seat, "discard", side.hand, "RI-29", cause=self.name, n=left)
            question.secret, question.pacing = True, NEEDS_HAND
            id = state.known_first(side.hand, (await question).card)
        side.hand.remove(id)
        side.graveyard.append(id)
        state.show(id)
        said = text("rise.log.discard", player=player(seat), card=state.name(id))
        state.tell(said, zone_of("graveyard", seat), changes=telling.moved(state, Way.LEAVES, id, "hand", "graveyard"))

    async def _create(self, effect: do.Create, seat: int) -> None:
        state = self.state
        card = state.catalogue.get(effect.card)
        for _ in range(effect.copies if card is not None and card.can_be_called else 0):
            if not battlefield.check_room(state, seat):
                break
            if (arrival := await battlefield.ask_arrival(state, seat, effect.card)) is not None:
                battlefield.bring_in(state, seat, effect.card, arrival, "called")

    async def _search(self, effect: do.Search) -> None:
        """The player is asked even when nothing is found, which would otherwise show."""
        state, seat = self.state, self.item.seat
        side, found = state.players[seat], dict[str, int]()
        for id in side.library:
            state.show(id, eyes_of(seat))
            card, face = state.printed(id), state.cards[id].face
            can_go_there = effect.into == "hand" or card.can_be_called
            if can_go_there and is_like(card, effect.sort, effect.having, effect.cost_up_to):
                found[face] = min(id, found.get(face, id))
        state.looking = [found[face] for face in sorted(found)]
        question = choice(state, seat, "find", state.looking, "RI-29", cause=self.name)
        # Taking nothing is no pass, or the table would answer it, and how soon it did would show what is there.
        question.options = [*question.options, Option("pass", passing("search").label)]
        question.secret, question.pacing = True, NEEDS_HAND
        chosen = await question
        state.looking = []
        if chosen.about is not None:
            state.show(chosen.card)
            if effect.into == "play":
                await battlefield.call(state, seat, chosen.card, "library")
            else:
                side.library.remove(chosen.card)
                side.hand.append(chosen.card)
                said = text("rise.log.found", player=player(seat), card=state.name(chosen.card))
                state.tell(said, chosen.card, changes=self._taken_up(chosen.card, "library"))
        state.shuffle(side.library)
        state.tell(text("rise.log.shuffle", player=player(seat)), zone_of("library", seat))
