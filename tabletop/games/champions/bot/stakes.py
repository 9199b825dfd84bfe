"""What hit points, threat, enemies and cards are worth in one position."""

from functools import cache, cached_property, lru_cache
from math import exp, sqrt

from tabletop.games.champions.bot.goods import (
    Good,
    Goods,
    fuel_of,
    grows_with_upgrades,
    menace_of,
    most_overpaid,
    profile_of,
    shoots_arrivals,
    soaks_up_damage,
    spoils_of,
    sting_of,
    stops_attack,
    threat_added,
    toughens_drones,
    turns_damage_back,
    turns_damage_to_threat,
    will_be_discarded,
)
from tabletop.games.champions.bot.sight import Card, Sight
from tabletop.games.champions.bot.values import Values
from tabletop.games.champions.printed import PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BANS, BEHAVIOURS, FIGURES
from tabletop.games.champions.rules.figures import ALLY_LIMIT
from tabletop.games.champions.rules.triggers import parries
from tabletop.games.champions.terms import Ban, Does, Stage, Status

WIN = 1000.0
_USUAL_HIT, _USUAL_THWART = 4, 4
_ALLY_ROUNDS = 2.5
"""How long an ally stays in play."""
_USUAL_ARMOR, _MOST_CAPTIVES = 5, 2
_MOST_FOR_A_RESOURCE, _MOST_FOR_NOTHING, _USUAL_USES = 0.5, 2, 7
"""A text that seems to yield more in a round than its price suggests has some catch that cannot be read."""
_MOST_PRESSURE = 1.25
_SHOT_DOWN = 0.3
"""The share of its cost that a Drone has, if it can be defeated as it arrives."""
DAMAGE_A_COUNTER, MOST_STORED = 2, 5
"""Of a card that stores up damage."""
_WORST = 1.5
"""A danger stops growing ever faster this far past the brink, in its own scale."""
_SURE_DEFEAT = 2.0
"""An expected hit that leaves no hit points may yet be survived. One that surely is not is this much worse."""
_SOONER_OR_LATER = 0.5
"""The share of a collected card's cost that counts, where it would most likely be collected in the end anyway."""
_FULL_HAND, _CARD_AN_UPGRADE = 7, 0.7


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


@lru_cache(maxsize=1024)
def _yield_of(face: str, values: Values) -> tuple[float, float]:
    """What a card in play is worth each round, and what it has in store."""
    each_round = stored = 0.0
    for source in profile_of(face).sources:
        worth = source.times * usual_worth(source.goods, values)
        worth = worth if source.is_forced else max(worth, 0)
        each_round, stored = (each_round + worth, stored) if source.lasting else (each_round, stored + worth)
    card = PRINTED[face]
    most = _MOST_FOR_A_RESOURCE * ((card.cost or 0) + _MOST_FOR_NOTHING)
    if card.kind is Kind.ALLY:  # Most of its price is for its figures.
        most /= 2
    return min(each_round, most) * values.lasting, min(stored, most * _USUAL_USES) * values.stored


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

    def healing(self, friend: Card, amount: int) -> float:
        amount = min(amount, friend.damage)
        if friend.kind is Kind.ALLY:
            return amount * self.power_of(friend) * self.values.ally_use
        return -self.hurting(friend, -amount)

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
            room += self.values.mates_thwart * len(sight.waiting) - sight.escalation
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
        return min(coming / max(sight.threshold - sight.main_scheme.threat, 1), _MOST_PRESSURE)

    def threatening(self, amount: float) -> float:
        """What it costs for the main scheme to gain that much. Nothing, in an area that is over."""
        if not self.sight.threshold:
            return 0.0
        is_fatal = _bearable_stage_after(self.sight.main_scheme.face) is None
        danger, leeway = (_danger, self.values.leeway) if is_fatal else (_bounded_danger, self.values.stage_leeway)
        room, scale = self.room, leeway * sqrt(self.sight.seats)
        more_danger = danger((room - amount) / scale) - danger(room / scale)
        price = self.values.threat * self._pressure + self.values.way_out * self.damage_price * self.must_escape
        return price * amount + self.doom * more_danger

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
        whole = values.side_threat * scheme.threat + values.scheme_text * menace_of(scheme.face) * self.looming
        whole += self.freeing(scheme) + values.spoils * usual_worth(spoils_of(scheme.face), values)
        whole += values.emboldening * self._is_emboldened * self.looming
        whole += values.hazard * card.icons.count(Keyword.HAZARD) * self.looming
        whole += values.acceleration * card.icons.count(Keyword.AMPLIFY) * self.looming
        whole += values.shield * self.damage_price * (scheme.face in BANS[Ban.TAKE_DAMAGE])
        if Keyword.ACCELERATION in card.icons:
            whole += values.acceleration * self.looming + self.threatening(1)
        if Keyword.CRISIS in card.icons:
            whole -= values.crisis * self.threatening(-_USUAL_THWART)
        if removed == scheme.threat:
            return whole - self.finishing(scheme)
        return values.unfinished_scheme * whole * removed / scheme.threat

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
        return whole - self.finishing(enemy) if amount >= left else values.unfinished_minion * whole * amount / left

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
        if (victim := sight.identities.get(-1 if minion.seat is None else minion.seat)) is not None:
            left = max(sight.left(victim) - _USUAL_HIT, 1)
            harm += values.minion_danger * (self.peril(left - self.hit_of(minion)) - self.peril(left))
        whole = (harm + values.minion_hit_point * sight.left(minion)) * (1 + self.looming) / 2
        whole *= values.left_to_mates if sight.waiting else 1
        if (Keyword.PATROL if self.must_escape else Keyword.GUARD) in PRINTED[minion.face].keywords:
            whole += values.guard * self.damage_price + (self.damage_price - 1) * sight.left(minion)
        return whole

    def stunning(self, enemy: Card) -> float:
        """The attack might have been defended, so it is not taken to cost more than half the hero's hit points."""
        hit, me = self.hit_of(enemy), self.sight.me
        return self.values.stun * self.hurting(me, min(hit, self.sight.left(me) / 2)) + hit / _USUAL_HIT

    def ridding(self, piece: Card) -> float:
        """What it is worth to discard an encounter card that stays in play."""
        card = PRINTED[face := piece.face]
        harm = self.values.attachment * (sum(card.powers.values()) + card.retaliate)
        harm += self.values.attachment_text * menace_of(face)
        harm += self.values.hazard * card.icons.count(Keyword.HAZARD)
        harm += self.values.acceleration * card.icons.count(Keyword.AMPLIFY)
        return harm * self.looming * sqrt(len(self.sight.identities)) + self.freeing(piece) - self.collecting()

    # The players' cards

    def power_of(self, friend: Card) -> float:
        """What a use of its basic power is usually worth."""
        figure = self.sight.figure
        if friend.kind is Kind.ALTER_EGO:
            return self.values.ready
        return max(figure(friend, Stat.ATTACK), self.values.later_threat * figure(friend, Stat.THWART))

    def ally(self, ally: Card, left: float | None = None) -> float:
        """What an ally in play is still good for, or would be with so many hit points."""
        left = self.sight.left(ally) if left is None else left
        if left <= 0 or profile_of(ally.face).is_fleeting:
            return 0.0
        return self._body(ally.face, left, self.power_of(ally)) + self.in_store(ally)

    def in_store(self, piece: Card) -> float:
        """What its remaining uses are worth."""
        card, (_, stored) = PRINTED[piece.face], _yield_of(piece.face, self.values)
        if uses := card.uses or card.counters:
            return stored * self.sight.counters(piece) / uses * (self.values.ally_store if card.hit_points else 1)
        if card.kind is Kind.ALLY:
            return 0.0
        return stored + (DAMAGE_A_COUNTER * self.sight.counters(piece) if fuel_of(piece.face) else 0)

    def _body(self, face: str, left: float, power: float) -> float:
        card, values = PRINTED[face], self.values
        toll = card.attack_damage if (card.attack or 0) >= (card.thwart or 0) else card.thwart_damage
        uses = min((left - 1) / toll if toll else _ALLY_ROUNDS + 1, self.rounds + 1)
        each_round, _ = _yield_of(face, values)
        return values.ally_use * (power + each_round / 2) * uses + values.block * min(self.rounds, 1)

    def in_play(self, piece: Card) -> float:
        if piece.kind is Kind.ALLY:  # One who is about to leave can still act and defend.
            return max(self.ally(piece), self.values.block) + (0 if piece.exhausted else self.power_of(piece))
        return _yield_of(piece.face, self.values)[0] * self.payback + self.in_store(piece)

    def scrapping(self, gear: Card) -> float:
        """What it costs to give up an upgrade by choice. Unless it has run out, that includes buying another."""
        card = PRINTED[gear.face]
        has_run_out = card.counters and not self.sight.counters(gear)
        return 0.0 if has_run_out else self.in_play(gear) + self.values.resource * ((card.cost or 0) + 1) * self.looming

    def charge(self, piece: Card) -> float:
        """What one more counter is worth on a card that spends them, unless it only passes them on."""
        card = PRINTED[piece.face]
        passes_on = any(one.effect.does is Does.RECHARGE for one in BEHAVIOURS[piece.face].actions)
        if passes_on or not (uses := card.uses or card.counters):
            return 0.0
        return _yield_of(piece.face, self.values)[1] / uses / sqrt(max(self.sight.counters(piece), 1))

    def playing(self, face: str) -> float:
        """What an ally, a support or an upgrade is worth as it is played."""
        sight, values, card, profile = self.sight, self.values, PRINTED[face], profile_of(face)
        each_round, stored = _yield_of(face, values)
        stored *= min(self.looming * 2, 1)
        collected = min(self.collecting(), values.doom) * self.looming * will_be_discarded(face)
        if card.kind is not Kind.ALLY:
            if Keyword.RESTRICTED in card.keywords:
                stored -= self._making_way()
            if card.kind is Kind.UPGRADE and self.hero_hand_grows:
                each_round += values.income * _CARD_AN_UPGRADE
            return stored + each_round * (1 if profile.is_fleeting else self.payback) - collected
        power = max(card.attack or 0, values.later_threat * (card.thwart or 0))
        worth = self._body(face, 2 if profile.is_fleeting else card.hit_points or most_overpaid(face), power)
        worth += (
            usual_worth(profile.arrival, values)
            + stored * values.ally_store
            + values.block * (Keyword.TOUGHNESS in card.keywords)
        )
        worth -= collected
        if not self.has_all_its_allies:
            return worth
        return worth - max(min(map(self.ally, sight.all(Kind.ALLY, sight.seat))), values.block)

    def _making_way(self) -> float:
        """What one more restricted card forces out (MC-101)."""
        sight = self.sight
        held = [one for one in sight.all(Kind.UPGRADE, sight.seat) if Keyword.RESTRICTED in one.printed.keywords]
        is_full = held and len(held) >= sight.figure(sight.me, Stat.RESTRICTED_LIMIT)
        return min(map(self.scrapping, held)) if is_full else 0.0

    @cached_property
    def has_all_its_allies(self) -> bool:
        sight = self.sight
        more = sum([one.face in FIGURES[Stat.ALLY_LIMIT] for one in sight.all(Kind.SUPPORT, sight.seat)])
        return len(sight.all(Kind.ALLY, sight.seat)) >= ALLY_LIMIT + more

    @cached_property
    def hero_hand_grows(self) -> bool:
        me = self.sight.me
        hero = me.printed if me.kind is Kind.HERO else me.printed.other_side
        return grows_with_upgrades(hero.key) and self.hand_size(Kind.HERO) < _FULL_HAND

    def hand_size(self, form: Kind) -> int:
        """As far as it differs between the forms."""
        sight, me = self.sight, self.sight.me
        side = me.printed if me.kind is form else me.printed.other_side
        more = len(sight.all(Kind.UPGRADE, sight.seat)) if grows_with_upgrades(side.key) else 0
        return min((side.hand_size or 0) + more, _FULL_HAND)
