"""The row for "My collection": the packs that a player wants offered."""

from collections.abc import Callable

from tabletop.engine.decks import AnyCollection
from tabletop.engine.text import text
from tabletop.ui.forms import Action
from tabletop.ui.lists import Ticks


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
        packs = list(self.collection.packs.items())
        ticks = Ticks(self.label, text("app.collection.tick"), packs, self._owned, self.collection.owned([]))
        self.app.push_screen(ticks, self._keep)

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
