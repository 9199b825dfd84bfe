"""What hit points, threat and enemies are worth in one position."""

from functools import cache, cached_property, lru_cache
from math import exp, sqrt

from tabletop.games.champions.bot.goods import Good, Goods
from tabletop.games.champions.bot.quirks import (
    menace_of,
    shoots_arrivals,
    soaks_up_damage,
    spoils_of,
    sting_of,
    stops_attack,
    threat_added,
    toughens_drones,
    turns_damage_back,
    turns_damage_to_threat,
)
from tabletop.games.champions.bot.sight import Card, Sight
from tabletop.games.champions.bot.values import Values
from tabletop.games.champions.printed import PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BANS, FIGURES
from tabletop.games.champions.rules.triggers import parries
from tabletop.games.champions.terms import Ban, Stage, Status

WIN, TIE_BREAK = 1000.0, 0.01
_USUAL_HIT, _USUAL_THWART = 4, 4
_USUAL_ARMOR, _MOST_CAPTIVES = 5, 2
_LAST_ROUND = 0.7
"""However near the end seems, there may be one more villain phase."""
_MOST_PRESSURE = 4.1
"""It is divided by what a player can thwart in a round: threat is dearer to a team that can hardly remove it."""
_SHOT_DOWN = 0.3
"""The share of its cost that a Drone has, if it can be defeated as it arrives."""
_WORST = 1.5
"""A danger stops growing ever faster this far past the brink, in its own scale."""
_SURE_DEFEAT = 2.0
"""An expected hit that leaves no hit points may yet be survived. One that surely is not is this much worse."""
_SOONER_OR_LATER = 0.5
"""The share of a collected card's cost that counts, where it would most likely be collected in the end anyway."""


def _danger(margin: float) -> float:
    """1 at the brink, and about a third as much for each unit of margin."""
    return exp(-margin) if margin > -_WORST else exp(_WORST) * (1 - _WORST - margin)


def _bounded_danger(margin: float) -> float:
    """For a loss that the game goes on after."""
    return 2 - 2 / (1 + _danger(margin))


@cache
def is_sealed(face: str) -> bool:
    """Whether no threat can ever be removed from that scheme."""
    return any(ban.when is None for ban in BANS[Ban.LOSE_THREAT].get(face, ()))


@cache
def _bearable_stage_after(face: str) -> str | None:
    """None if completing that main scheme loses the game, or leads to a stage that cannot be thwarted."""
    after = PRINTED[face].stage_if_completed
    return None if after is None or is_sealed(after.other_side.key) else after.other_side.key


@cache
def _threat_after(face: str) -> int:
    """What the later stages of that main scheme start with, for each player."""
    after = PRINTED[face].next_stage
    return 0 if after is None else after.other_side.threat + _threat_after(after.other_side.key)


@lru_cache(maxsize=4)
def usual_prices(values: Values) -> Goods:
    """For goods that come in some later round."""
    return {
        Good.DAMAGE: 1.0,
        Good.THWART: values.later_threat,
        Good.HEALTH: values.later_hit_point,
        Good.CARDS: values.income,
        Good.POWER: values.power,
        Good.READY: values.ready,
        Good.STUN: values.stun * _USUAL_HIT * values.later_hit_point,
        Good.CONFUSE: values.confuse,
        Good.TOUGH: (_USUAL_HIT - 1) * values.later_hit_point,
        Good.CANCEL: values.cancel,
        Good.ALLY: values.summons,
        Good.TROUBLE: -values.trouble,
        Good.ATTACK: -_USUAL_HIT * values.later_hit_point,
        Good.BENEFIT: values.benefit,
    }


def usual_worth(goods: Goods, values: Values) -> float:
    prices = usual_prices(values)
    return sum([prices[good] * amount for good, amount in goods.items()])


class Stakes:
    def __init__(self, sight: Sight, values: Values) -> None:
        self.sight, self.values = sight, values
        self.villains_left = sum([sight.left(one) for one in sight.villains]) + sight.later_hit_points
        self.must_escape = (scheme := sight.main_scheme).printed.way_out
        """The game is won by clearing the main scheme, whose threat then stands for the villain's hit points."""
        if self.must_escape:
            self.villains_left = round(values.slog * (scheme.threat + _threat_after(scheme.face) * sight.seats))
        rounds = self.villains_left / (values.pace * len(sight.identities))
        self.is_counting_down = is_sealed(scheme.face) and scheme.printed.next_stage is None
        """The last stage cannot be thwarted, so the game will soon be over either way."""
        if self.is_counting_down:
            rounds = min(rounds, max(sight.threshold - scheme.threat, 1) / (sight.escalation + sight.seats))
        self.rounds = min(rounds, values.foresight)
        """How many more the game is likely to last."""
        self.payback = min(max(rounds - values.final_push, rounds / 3), values.foresight)
        """In how many of them a card can earn its price."""
        self.looming = min(self.rounds / values.looming, 1.0)
        self.damage_price = 1 + values.haste * (1 - self.looming)
        self._minions: dict[int, float] = {}
        self._reaches: dict[Stat, float] = {}
        self.will_rest = False
        """The seat will end its turn as its alter-ego."""
        self.room = 0.0
        """The threat that the main scheme can still take, after all that is in sight this round."""
        self.expect_rest(sight.stage is Stage.TURN and sight.me.kind is Kind.ALTER_EGO and sight.has_changed_form)

    # Hit points

    def peril(self, left: float) -> float:
        """What it costs for an identity to be down to so many hit points."""
        values = self.values
        price = values.hit_point * (1 + self.looming) / 2
        return values.defeat * min(_danger(left / values.safety), _SURE_DEFEAT) - price * max(left, 0)

    def hurting(self, identity: Card, amount: float) -> float:
        left = self.sight.left(identity)
        return self.peril(left - amount) - self.peril(left)

    def hit_of(self, enemy: Card) -> float:
        """The damage to expect when it next attacks."""
        sight = self.sight
        if PRINTED[enemy.face].attack is None or Status.STUNNED in enemy.statuses:
            return 0.0
        if any(one.host == enemy.id and stops_attack(one.face) for one in sight.all(Kind.UPGRADE)):
            return 0.0
        return self.full_hit_of(enemy)

    def full_hit_of(self, enemy: Card) -> float:
        boost = self.values.boost if enemy.kind is Kind.VILLAIN else 0
        return self.sight.figure(enemy, Stat.ATTACK) + boost + self.values.sting * sting_of(enemy.face)

    # Threat

    def scheming_against(self, seat: int) -> float:
        """The threat to expect if that player faces the villain phase as an alter-ego."""
        sight = self.sight
        minions = (one for one in sight.minions if one.seat == seat and Status.CONFUSED not in one.statuses)
        threat = sum([sight.figure(one, Stat.SCHEME) for one in minions])
        is_spared = sight.villain is not None and Status.CONFUSED in sight.villain.statuses
        is_spared = is_spared and not (seat == sight.seat and self.follows(Kind.ALTER_EGO))
        return threat + (0 if self.has_crew or is_spared else self.villains_scheming)

    def follows(self, form: Kind) -> bool:
        """Whether a player in that form meets the villain before the seat does, and so uses up his status card."""
        sight = self.sight
        earlier = (one for seat, one in sight.identities.items() if seat != sight.seat and seat not in sight.waiting)
        return sight.stage is Stage.TURN and any(one.kind is form for one in earlier)

    @cached_property
    def has_crew(self) -> bool:
        """Each villain schemes on a side scheme of his own."""
        return any(PRINTED[one.face].breaking_point for one in self.sight.all(Kind.SIDE_SCHEME))

    @cached_property
    def villains_scheming(self) -> float:
        villain = self.sight.villain
        if villain is None or PRINTED[villain.face].scheme is None:
            return 0.0
        return self.sight.figure(villain, Stat.SCHEME) + self.values.boost

    def expect_rest(self, will_rest: bool = False, hoping: float = 0.0) -> None:
        self.will_rest = will_rest
        self.room = self._room + hoping - (self.scheming_against(self.sight.seat) if will_rest else 0)

    @cached_property
    def _room(self) -> float:
        sight = self.sight
        room: float = sight.threshold - sight.main_scheme.threat
        resting = [seat for seat, one in sight.identities.items() if one.kind is Kind.ALTER_EGO]
        if sight.stage is Stage.TURN:
            resting = [seat for seat in resting if seat not in sight.waiting and seat != sight.seat]
            room += self.values.mates_thwart * sum([self._power_left(seat, Stat.THWART) for seat in sight.waiting])
            room -= sight.escalation
            room -= threat_added(sight.main_scheme.face) * len(sight.identities)
        elif sight.stage is Stage.ACTIVATE:
            resting = [seat for seat in resting if seat in sight.waiting]
        elif sight.stage is not Stage.THREAT:
            return room
        return room - sum([self.scheming_against(seat) for seat in resting])

    @cached_property
    def doom(self) -> float:
        """What it costs to have no room left."""
        if not self.sight.threshold:
            return 0.0
        if (after := _bearable_stage_after(self.sight.main_scheme.face)) is None:
            has_last_stand = self.sight.main_scheme.printed.stage_if_completed is not None
            return self.values.doom * (min(self.rounds / self.values.last_stand, 1) ** 2 if has_last_stand else 1)
        return (self.values.stage_lost + self.values.stage_text * menace_of(after)) * self.looming

    @cached_property
    def _pressure(self) -> float:
        """The threat that is yet to come in the game, against the room for it. With little, none need be removed."""
        sight = self.sight
        coming = (sight.escalation + self.values.drift * sight.seats) * self.rounds
        heroes = (one.printed if one.kind is Kind.HERO else one.printed.other_side for one in sight.identities.values())
        thwart = sum([hero.thwart or 0 for hero in heroes]) / len(sight.identities)
        most = _MOST_PRESSURE / (thwart + self.values.in_hand)
        return min(coming / max(sight.threshold - sight.main_scheme.threat, 1), most)

    def threatening(self, amount: float) -> float:
        """What it costs for the main scheme to gain that much. Nothing, in an area that is over."""
        if not self.sight.threshold:
            return 0.0
        price = self.values.threat * self._pressure + self.values.way_out * self.damage_price * self.must_escape
        return price * amount + self._danger_of(amount)

    def _danger_of(self, amount: float) -> float:
        """The part of that cost which is the risk of the stage being completed."""
        is_fatal = _bearable_stage_after(self.sight.main_scheme.face) is None
        danger, leeway = (_danger, self.values.leeway) if is_fatal else (_bounded_danger, self.values.stage_leeway)
        scale = leeway * sqrt(self.sight.seats)
        return self.doom * (danger((self.room - amount) / scale) - danger(self.room / scale))

    def collecting(self, cards: int = 1) -> float:
        """What it costs for The Collection to gain so many cards. Nothing, where there is none."""
        sight, values = self.sight, self.values
        if not (capacity := sight.main_scheme.printed.capacity * sight.seats):
            return 0.0
        room, scale = capacity - sight.held(sight.main_scheme), values.leeway * sqrt(sight.seats)
        more_danger = _danger((room - cards) / scale) - _danger(room / scale)
        return WIN if cards >= room else values.collected * cards + values.doom * more_danger

    def finishing(self, piece: Card) -> float:
        """What The Collection makes it cost to defeat a card now, rather than leave it a while."""
        cost = 0.0 if PRINTED[piece.face].victory is not None else self.collecting()
        return cost if cost >= WIN else cost * _SOONER_OR_LATER

    def thwarting(self, scheme: Card, amount: int) -> float:
        values, removed, card = self.values, min(amount, scheme.threat), PRINTED[scheme.face]
        if not removed:
            return 0.0
        if scheme is self.sight.main_scheme:
            escapes = self.must_escape and removed == scheme.threat and card.next_stage is None
            return WIN if escapes else -self.threatening(-removed)
        if card.breaking_point:
            room = (card.breaking_point - scheme.threat - 1) / values.leeway / 2
            danger = _danger(room) - _danger(room + removed / values.leeway / 2)
            return values.side_threat * removed + values.breaking_point * danger
        whole = self._side_scheme(scheme)
        if removed == scheme.threat:
            return whole - self.finishing(scheme)
        is_in_reach = scheme.threat <= self.reach(Stat.THWART)
        return (values.unfinished_scheme if is_in_reach else values.out_of_reach) * whole * removed / scheme.threat

    def _side_scheme(self, scheme: Card) -> float:
        """What it is worth to be rid of it."""
        values, icons = self.values, scheme.printed.icons
        harm = values.scheme_text * menace_of(scheme.face) + values.emboldening * self._is_emboldened
        harm += values.hazard * icons.count(Keyword.HAZARD)
        harm += values.acceleration * (icons.count(Keyword.ACCELERATION) + icons.count(Keyword.AMPLIFY))
        harm += values.crisis * icons.count(Keyword.CRISIS)
        work = values.scheme_work * scheme.threat
        if scheme.face in BANS[Ban.TAKE_DAMAGE]:  # It shields an enemy.
            return work + (values.shield + harm) * self.damage_price
        whole = self._relief(harm, work) + values.side_threat * scheme.threat + self.freeing(scheme)
        whole += values.spoils * usual_worth(spoils_of(scheme.face), values)
        whole += self._danger_of(1) if Keyword.ACCELERATION in icons else 0
        return whole - (self._danger_of(-_USUAL_THWART) if Keyword.CRISIS in icons else 0)

    def _relief(self, harm: float, work: float) -> float:
        """What it saves to be rid now of a card that does harm each round: that for good, or the work of it later."""
        return min(harm * max(self.rounds, _LAST_ROUND), work + harm * self.values.delay)

    def reach(self, power: Stat) -> float:
        """How much the characters who have yet to act this round could do with it, and the cards in hand."""
        if power not in self._reaches:
            seats = (self.sight.seat, *self.sight.waiting)
            self._reaches[power] = sum([self._power_left(seat, power) + self.values.in_hand for seat in seats])
        return self._reaches[power]

    def _power_left(self, seat: int, power: Stat) -> int:
        sight, identity = self.sight, self.sight.identities.get(seat)
        ready = (one for one in (identity, *sight.all(Kind.ALLY, seat)) if one is not None and not one.exhausted)
        cards = (one.printed.other_side if one.kind is Kind.ALTER_EGO else one.printed for one in ready)
        return sum([card.figures.get(power, 0) for card in cards])

    def freeing(self, holder: Card) -> float:
        """What it is worth to get back the cards under an encounter card."""
        return self.values.captive * min(self.sight.held(holder), _MOST_CAPTIVES) * self.looming

    @cached_property
    def _is_emboldened(self) -> bool:
        """Whether the villain's own text now adds to his ATK, which is taken to be for the side schemes."""
        sight, villain = self.sight, self.sight.villain
        if villain is None or villain.face not in FIGURES[Stat.ATTACK]:
            return False
        return sight.figure(villain, Stat.ATTACK) - (villain.printed.attack or 0) >= len(sight.all(Kind.SIDE_SCHEME))

    # Enemies

    @cached_property
    def _parrying(self) -> list[int | None]:
        return [one.host for one in self.sight.all(Kind.ATTACHMENT) if parries(one.face)]

    def damaging(self, enemy: Card, amount: int) -> float:
        sight, values = self.sight, self.values
        if not amount:
            return 0.0
        if Status.TOUGH in enemy.statuses or enemy.id in self._parrying:
            return values.tough_removed * self.damage_price
        left = sight.left(enemy)
        if enemy.kind is Kind.VILLAIN:
            for one in sight.all(Kind.ATTACHMENT):
                if one.host == enemy.id and (gain := self._striking_through(one, amount)) is not None:
                    return gain
            if self.must_escape:
                return 0.0 if enemy.printed.has_infinite_hit_points else min(amount, left) * values.diversion
            if amount >= left and sight.is_last_stage:
                return WIN
            focus = 1 + 1 / (left + 1) if sight.villains[1:] else values.patience if sight.later_hit_points else 1
            return min(amount, left + values.stage_ended) * self.damage_price * focus
        whole = self.minion(enemy)
        if amount >= left:
            return whole - self.finishing(enemy)
        return (
            (values.unfinished_minion if left <= self.reach(Stat.ATTACK) else values.out_of_reach)
            * whole
            * amount
            / left
        )

    def _striking_through(self, attachment: Card, amount: int) -> float | None:
        """None if the attachment does not come between the villain and the damage."""
        cleared = 2 * self.values.tough_removed * self.damage_price
        if turns_damage_to_threat(attachment.face):
            return cleared - self.threatening(amount) - self.finishing(attachment)
        if turns_damage_back(attachment.face):
            return cleared - self.hurting(self.sight.me, amount) - amount
        if soaks_up_damage(attachment.face):
            return min(amount, max(_USUAL_ARMOR - attachment.damage, 1) + 1) * self.damage_price
        return None

    def drone(self) -> float:
        """What it costs the seat to be given one in the villain phase."""
        sight, values = self.sight, self.values
        if any(shoots_arrivals(one.face) and sight.counters(one) for one in sight.all(Kind.ALLY)):
            return _SHOT_DOWN * values.drone
        size = 1 + sum([toughens_drones(one.face) for one in sight.near])
        harm = self.hurting(sight.me, size) if sight.me.kind is Kind.HERO else self.threatening(1)
        return harm + (values.drone * sqrt(size) + values.crowd * len(sight.minions)) * self.looming

    def minion(self, minion: Card) -> float:
        """What it is worth to be rid of it."""
        if minion.id not in self._minions:
            self._minions[minion.id] = self._minion(minion)
        return self._minions[minion.id]

    def _minion(self, minion: Card) -> float:
        sight, values = self.sight, self.values
        harm = values.minion + values.minion_attack * sight.figure(minion, Stat.ATTACK)
        harm += values.minion_scheme * sight.figure(minion, Stat.SCHEME) + values.minion_text * menace_of(minion.face)
        work = values.minion_hit_point * sight.left(minion) + values.blow
        if (Keyword.PATROL if self.must_escape else Keyword.GUARD) in PRINTED[minion.face].keywords:
            whole = (work + values.guard) * self.damage_price + harm * values.delay * self.looming
        else:
            whole = self._relief(harm, work)
        if (victim := sight.identities.get(-1 if minion.seat is None else minion.seat)) is not None:
            left = max(sight.left(victim) - _USUAL_HIT, 1)
            whole += values.minion_danger * (self.peril(left - self.hit_of(minion)) - self.peril(left))
        return whole * (values.left_to_mates if sight.waiting else 1)

    @cached_property
    def block(self) -> float:
        """What an ally will save by defending with its last hit point."""
        villain = self.sight.villain
        hit = _USUAL_HIT if villain is None else self.full_hit_of(villain)
        return self.values.block * (1 + hit / _USUAL_HIT) / 2

    def stunning(self, enemy: Card) -> float:
        """The attack might have been defended, so it is not taken to cost more than half the hero's hit points."""
        hit, me = self.hit_of(enemy), self.sight.me
        return self.values.stun * self.hurting(me, min(hit, self.sight.left(me) / 2)) + hit / _USUAL_HIT

    def ridding(self, piece: Card) -> float:
        """What it is worth to discard an encounter card that stays in play."""
        card = PRINTED[face := piece.face]
        harm = self.values.attachment * (sum(card.powers.values()) + card.retaliate)
        harm += self.values.attachment_text * menace_of(face)
        harm += self.values.hazard * card.icons.count(Keyword.HAZARD) / 2
        harm += self.values.acceleration * card.icons.count(Keyword.AMPLIFY)
        return harm * self.rounds * sqrt(len(self.sight.identities)) + self.freeing(piece) - self.collecting()
