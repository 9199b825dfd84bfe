"""What every screen and widget may ask of the app that it is in."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from tabletop.engine.translator import Translator

if TYPE_CHECKING:
    from textual.dom import DOMNode as _Node

    from tabletop.ui.app import TabletopApp
else:  # Textual takes a widget's styles from its first base that is a node, so a mixin must not be one.
    _Node = object


class InApp(_Node):
    @property
    def host(self) -> TabletopApp:
        return cast("TabletopApp", self.app)

    @property
    def say(self) -> Translator:
        """In the app's language, with the names of the table that this screen belongs to."""
        return Translator(self.host.lang, getattr(self.screen, "names", ()))

    def restyle(self) -> None:
        """The language or the look has changed."""
        self.refresh(layout=True)
