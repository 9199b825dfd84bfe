"""All that the files of `sets/` may say, so that each needs one import."""

from functools import partial as partial

from tabletop.engine.decision import Refusal as Refusal
from tabletop.engine.text import player as player
from tabletop.engine.text import text as text
from tabletop.games.champions.cards.declaring import *
from tabletop.games.champions.cards.encounter_effects import *
from tabletop.games.champions.cards.player_effects import *
from tabletop.games.champions.printed import *
from tabletop.games.champions.rules import changes as changes
from tabletop.games.champions.rules.abilities import *
from tabletop.games.champions.rules.damage import *
from tabletop.games.champions.rules.encounters import *
from tabletop.games.champions.rules.enemies import *
from tabletop.games.champions.rules.events import *
from tabletop.games.champions.rules.figures import *
from tabletop.games.champions.rules.paying import *
from tabletop.games.champions.rules.piles import *
from tabletop.games.champions.rules.playing import *
from tabletop.games.champions.rules.powers import *
from tabletop.games.champions.rules.questions import *
from tabletop.games.champions.rules.statuses import *
from tabletop.games.champions.rules.threat import *
from tabletop.games.champions.rules.using import *
from tabletop.games.champions.state import *
from tabletop.games.champions.terms import *
