"""All that the files of `sets/` may say, so that each needs one import. `docs/champions-cards.md` is its guide.

A card that these words cannot say writes a `@deed` of its own, with the modules of the rules that are named here.
"""

from collections.abc import Sequence as Sequence
from dataclasses import replace as replace

from tabletop.engine.decision import Refusal as Refusal
from tabletop.engine.text import player as player, text as text
from tabletop.games.champions.cards.vocabulary.activations import *
from tabletop.games.champions.cards.vocabulary.altering import *
from tabletop.games.champions.cards.vocabulary.amounts import *
from tabletop.games.champions.cards.vocabulary.combat import *
from tabletop.games.champions.cards.vocabulary.conditions import *
from tabletop.games.champions.cards.vocabulary.constants import *
from tabletop.games.champions.cards.vocabulary.counting import *
from tabletop.games.champions.cards.vocabulary.declaring import *
from tabletop.games.champions.cards.vocabulary.encounter_cards import *
from tabletop.games.champions.cards.vocabulary.fetching import *
from tabletop.games.champions.cards.vocabulary.flow import *
from tabletop.games.champions.cards.vocabulary.growth import *
from tabletop.games.champions.cards.vocabulary.guessing import *
from tabletop.games.champions.cards.vocabulary.moments import *
from tabletop.games.champions.cards.vocabulary.payments import *
from tabletop.games.champions.cards.vocabulary.player_cards import *
from tabletop.games.champions.cards.vocabulary.selectors import *
from tabletop.games.champions.cards.vocabulary.side_decks import *
from tabletop.games.champions.cards.vocabulary.sizes import *
from tabletop.games.champions.cards.vocabulary.tokens import *
from tabletop.games.champions.parts.events import (
    Act as Act,
    Activation as Activation,
    Boost as Boost,
    Damage as Damage,
    GameEvent as GameEvent,
    Play as Play,
    Reveal as Reveal,
)
from tabletop.games.champions.parts.pieces import Piece as Piece
from tabletop.games.champions.printed import (
    ENERGY as ENERGY,
    MENTAL as MENTAL,
    PHYSICAL as PHYSICAL,
    WILD as WILD,
    Keyword as Keyword,
    Kind as Kind,
    Printed as Printed,
    Stat as Stat,
)
from tabletop.games.champions.rules import (
    boosts as boosts,
    causes as causes,
    changes as changes,
    counters as counters,
    damage as damage,
    encounters as encounters,
    enemies as enemies,
    layer as layer,
    piles as piles,
    playing as playing,
    powers as powers,
    questions as questions,
    stages as stages,
    statuses as statuses,
    threat as threat,
)
from tabletop.games.champions.rules.abilities import (
    BEHAVIOURS as BEHAVIOURS,
    Cost as Cost,
    Effect as Effect,
    Prospect as Prospect,
)
from tabletop.games.champions.rules.effects import NOTHING as NOTHING, Deed as Deed
from tabletop.games.champions.rules.grammar import (
    Amount as Amount,
    Condition as Condition,
    Measure as Measure,
    Number as Number,
    Pick as Pick,
    Selector as Selector,
    Use as Use,
    Whom as Whom,
    listed as listed,
)
from tabletop.games.champions.rules.questions import refuse as refuse
from tabletop.games.champions.rules.scenario import Layout as Layout
from tabletop.games.champions.state import Battle as Battle
from tabletop.games.champions.terms import Ban as Ban, Does as Does, Stage as Stage, Status as Status, Until as Until
