"""The built-in cards, and the text of any card."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from tabletop.engine.effects.abilities import sentence
from tabletop.engine.effects.sets import built_in
from tabletop.engine.text import Text, Value, joined, text, verbatim
from tabletop.games.rise.cards.abilities import Ability, Action, Skill, conditional
from tabletop.games.rise.cards.effects import Create
from tabletop.games.rise.cards.keywords import NAMES, TYPES, Mark, in_order, meaning
from tabletop.games.rise.cards.printed import Printed

CARDS = built_in("rise", Printed)
LEVEL = "level"
_AN_OPPONENT, _THAT_OPPONENT = text("rise.who.one"), text("rise.who.again")

Own = Mapping[str, Printed]


def type_name(card: Printed) -> Text:
    return Text(f"rise.type.{card.type}")


def figures(card: Printed) -> Text:
    if card.life is not None:
        return text("rise.figures.life", life=card.life)
    cost: Value = "∞" if card.cost is None else card.cost
    if card.attack is not None and card.defence is not None:
        return text("rise.figures.fighter", cost=cost, attack=card.attack, defence=card.defence)
    return text("rise.figures.free") if card.type == "level" else text("rise.figures.cost", cost=cost)


def heading(card: Printed) -> Text:
    """Its type and its figures, in words."""
    words = [type_name(card)]
    if card.infinite:
        words.append(text("rise.line.infinite"))
    if card.life is not None:
        words.append(text("rise.line.life", n=card.life))
    if card.cost is not None:
        words.append(text("rise.line.cost", n=card.cost))
    if card.attack is not None and card.defence is not None:
        words.append(text("rise.line.figures", attack=card.attack, defence=card.defence))
    return joined(words, "rise.join.dotted")


spaced = partial(joined, by="rise.join.spaced")


def keyword_name(mark: Mark, card: Printed) -> Text:
    """With its price, if it is an active keyword that has one."""
    coins = card.active.get(mark)
    return text("rise.line.priced", name=NAMES[mark], n=coins) if coins else NAMES[mark]


def _renamed(said: Text, names: Iterator[Text]) -> Text:
    """`said`, with the next of `names` for each "an opponent", since all through an ability that is one player."""

    def renamed(value: Value) -> Value:
        if isinstance(value, list):
            return [_renamed(item, names) for item in value]
        return _renamed(value, names) if isinstance(value, Text) else value

    if said == _AN_OPPONENT:
        return next(names)
    return Text(said.id, {key: renamed(value) for key, value in said.values.items()})


class Writer(NamedTuple):
    """Words a card. It knows the players' own cards, because one card can name another."""

    own: Own

    def ability(self, ability: Ability) -> Text:
        said = self._named(ability.text())
        return _renamed(said, chain([_AN_OPPONENT], repeat(_THAT_OPPONENT))) if ability.names_an_opponent else said

    def action(self, action: Action, coins: int | None = None) -> Text:
        price, said = action.coins if coins is None else coins, self.ability(action)
        if action.uses > 1:
            return text("rise.line.action-often", n=price, uses=action.uses, text=said)
        return text("rise.line.action", n=price, text=said)

    def skill(self, skill: Skill) -> Text:
        said = self.ability(skill)
        if skill.coins:
            said = text("rise.line.skill-coins", n=skill.coins, text=said)
        return spaced([said, text("rise.line.once")]) if skill.once else said

    def effects(self, card: Printed) -> list[Text]:
        """Its constant and triggered Effects, which are its disease if it has one."""
        lines = [sentence(conditional(rule.condition, rule.text())) for rule in card.always]
        return lines + [self.ability(effect) for effect in card.effects]

    def rules(self, card: Printed, *, actions: bool = True) -> list[Text]:
        """All its text but its keywords."""
        lines = [text("rise.line.level")] if card.type == "level" else []
        if card.tied_to is not None:
            lines.append(text("rise.line.equips", what=card.tied_to.text()))
        if card.morphs is not None:
            lines.append(text("rise.line.morphs", what=card.morphs.text()))
        if card.play is not None:
            lines.append(self.ability(card.play))
        effects = self.effects(card)
        lines += [text("rise.line.disease", text=line) for line in effects] if "disease" in card.marks else effects
        lines += [self.action(action) for action in card.actions if actions]
        for skill in card.skills:
            lines.append(text("rise.line.skill", level=skill.level, name=skill.name.text, text=self.skill(skill)))
        return lines

    def text(self, card: Printed) -> list[Text]:
        """Its keywords by name, and the rest."""
        names = [keyword_name(mark, card) for mark in in_order(card.marks)]
        return [sentence(joined(names, "rise.join.commas")), *self.rules(card)] if names else self.rules(card)

    def explained(self, card: Printed) -> list[Text]:
        """Its text, and then what each keyword means. With no other text between, a keyword is named just once."""
        marks = in_order(card.marks)
        names = {mark: keyword_name(mark, card) for mark in marks}
        meanings = [
            text("rise.preview.keyword", name=names[mark], rule=meaning(mark)) for mark in marks if mark not in TYPES
        ]
        if self.rules(card):
            return [*self.text(card), *meanings]
        types = [names[mark] for mark in marks if mark in TYPES]
        return [sentence(joined(types, "rise.join.commas")), *meanings] if types else meanings

    def _named(self, said: Text) -> Text:
        """`said`, with the name and figures of each card that it Calls from outside the game."""
        if said.id.startswith(f"{Create.family}.{Create.word}."):
            key = str(said.values["key"])
            card = self.own.get(key) or CARDS.get(key)
            name = verbatim(key) if card is None else card.title
            if card is not None and card.attack is not None and card.defence is not None:
                name = text("rise.line.token", name=name, attack=card.attack, defence=card.defence)
            return Text(said.id, {**said.values, "card": name})
        return Text(said.id, {key: self._value(value) for key, value in said.values.items()})

    def _value(self, value: Value) -> Value:
        if isinstance(value, list):
            said = [self._named(item) for item in value]
            # After "an opponent discards", an "and" would leave it unclear who does the rest.
            opponent_acts_midway = any(item.id.endswith(".opponent") for item in said[:-1])
            return joined(said, "rise.join.sentences") if opponent_acts_midway else said
        return self._named(value) if isinstance(value, Text) else value
