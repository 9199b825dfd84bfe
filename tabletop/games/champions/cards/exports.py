"""A deck as MarvelCDB's text download or JSON, and as OCTGN's `.o8d`. All are in English, as those programs are."""

import json
from collections import Counter
from collections.abc import Sequence
from html import escape

from tabletop.games.champions.cards.printings import Printing, printings

Held = Sequence[tuple[Printing, int]]
"""A deck's cards with their copies, in the order of their codes. Just one is a hero."""

_OCTGN_GAME = "055c536f-adba-4bc2-acbf-9aefb9756046"
_SECTIONS = {
    "upgrade": ("Upgrade", "Upgrades"),
    "event": ("Event", "Events"),
    "support": ("Support", "Supports"),
    "resource": ("Resource", "Resources"),
    "ally": ("Ally", "Allies"),
    "player-side-scheme": ("Player Side Scheme", "Player Side Schemes"),
}


def marvelcdb_text(name: str, held: Held, *, coded: bool) -> str:
    def words(card: Printing) -> str:
        return card.name.en if card.is_hero else f"{card.name.en} ({card.packs[0].en})"

    uses = Counter(map(words, printings().values()) if coded else ())

    def called(card: Printing) -> str:
        return f"{card.name.en} [{card.code}]" if uses[words(card)] > 1 else words(card)

    (hero,) = (card for card, _ in held if card.is_hero)
    last = held[-1][0].packs[0].en
    lines = [name, "", called(hero), f"Packs: {last if last == 'Core Set' else f'From Core Set to {last}'}"]
    for type, (one, several) in _SECTIONS.items():
        if rows := [f"{copies}x {called(card)}" for card, copies in held if card.type == type]:
            lines += ["", several if rows[1:] else one, *rows]
    return "\n".join(lines) + "\n"


def marvelcdb_json(name: str, held: Held, aspects: Sequence[str]) -> str:
    """Its `meta` is JSON within a string, as MarvelCDB's is."""
    (hero,) = (card for card, _ in held if card.is_hero)
    meta = json.dumps(dict(zip(("aspect", "aspect2"), aspects, strict=False)))
    slots = {card.code: copies for card, copies in held if not card.is_hero}
    return (
        json.dumps({"name": name, "hero_code": hero.code, "hero_name": hero.name.en, "slots": slots, "meta": meta})
        + "\n"
    )


def octgn_deck(name: str, held: Held) -> str:
    """The format has no place for the deck's name but its notes. It is all ASCII, whatever pipe it goes through."""
    lines = [
        '<?xml version="1.0" encoding="utf-8" standalone="yes"?>',
        f'<deck game="{_OCTGN_GAME}" sleeveid="0">',
        '  <section name="Cards" shared="False">',
        *(
            f'    <card qty="{copies}" id="{card.octgn}">{escape(card.name.en, quote=False)}</card>'
            for card, copies in sorted(held, key=lambda pair: not pair[0].is_hero)
        ),
        "  </section>",
        f"  <notes>Deck: {escape(name, quote=False)}</notes>",
        "</deck>\n",
    ]
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()
