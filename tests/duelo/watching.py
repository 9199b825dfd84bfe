"""What a Duelo card looks like on a terminal, and how to play a game there with few keys."""

import re

from tabletop.games.duelo.cards.deck import PRINTED, SPECIAL_RANKS
from tests.scenario import say

_PIPS = {"coins": "◉", "cups": "⊔", "swords": "†", "clubs": "♣", None: "★"}


def shown(faces, text):
    """Those of `faces` that `text` draws or names."""

    def is_shown(card):
        rank = SPECIAL_RANKS.get(card.rank, str(card.rank)).title()
        drawn = f"{rank} {_PIPS[card.suit]}"
        return re.search(rf"(?<!\d)({drawn}|{say(card.name)})", text)

    return {face for face in faces if is_shown(PRINTED[face])}


def shows_news(text):
    """Whether `text` has held a card in the spotlight, a recap with its cause, and a draw in flight."""
    return all(re.search(part, text) for part in (r"╔═ \w+ of \w+ ═", r"Player \d -\d+ \(", r"│ 1 card │"))


def hands(game):
    return [{card.face for card in game.view(seat).players[seat].hand} for seat in (0, 1)]


def next_key(text):
    """Summon, attack with one card, and never block."""
    footer = "\n".join(text.split("\n")[-5:])
    if "Over to you" in footer:
        return " "
    if "No block" in footer or "[1 Pass]" in footer:
        return "p"
    return "1" if "[1 Attack with" in footer else "Enter"
