"""The Hydra Patrol modular set."""

from tabletop.games.champions.cards.vocabulary import *

card("04154", "Hydra Patrol", forced(WHEN_DEFEATED(THIS), each_player(search_encounters(MINION & trait("hydra")))))
