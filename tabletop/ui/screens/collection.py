"""The row for "My collection": the packs that a player wants offered."""

from collections.abc import Callable

from tabletop.engine.decks import AnyCollection
from tabletop.engine.text import text
from tabletop.ui.finder import Entry, Ticks
from tabletop.ui.forms import Action


class CollectionRow(Action):
    def __init__(self, collection: AnyCollection, changed: Callable[[], object]) -> None:
        super().__init__(text("app.collection.label"), self._open, text("app.collection.help"), "collection")
        self.collection, self.changed = collection, changed

    @property
    def _owned(self) -> list[str]:
        return self.collection.owned(self.host.settings.packs.get(self.collection.game))

    def on_mount(self) -> None:
        owned, most = len(self._owned), len(self.collection.packs)
        self.aside = self.say(f"app.collection.{'some' if owned < most else 'all'}", n=owned, most=most)

    def _open(self) -> None:
        fixed, entries = self.collection.owned([]), []
        for pack, name in self.collection.packs.items():
            entry = Entry(name, key=pack).placed(self.collection.pack_origin(pack))
            entries.append(entry._replace(help=text("app.collection.fixed")) if pack in fixed else entry)
        self.app.push_screen(Ticks(self.label, entries, self._owned, fixed), self._keep)

    def _keep(self, owned: list[str] | None) -> None:
        """Whoever has every pack is offered later ones too."""
        if owned is None or owned == self._owned:
            return
        packs, game = self.host.settings.packs, self.collection.game
        packs[game] = owned
        if len(owned) == len(self.collection.packs):
            del packs[game]
        self.host.settings_file.save()
        self.changed()
