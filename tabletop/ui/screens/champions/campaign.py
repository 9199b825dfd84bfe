"""What a campaign adds to Champions' screen: its log, the board between games, and the way to the deck builder."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from tabletop.engine.decision import Option
from tabletop.engine.decks import Deck
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, text
from tabletop.games.champions.campaigns.interlude import UPGRADE
from tabletop.games.champions.campaigns.rebuilding import KEEP, REBUILD, REVERT
from tabletop.games.champions.terms import CAMPAIGN_LOG, Stage
from tabletop.table.news import NO_NEWS
from tabletop.ui.chrome import Button
from tabletop.ui.context import Callback
from tabletop.ui.screens.board import OPTION
from tabletop.ui.screens.champions.interlude import Board, draw_interlude
from tabletop.ui.screens.champions.screen import ChampionsScreen

_BUILDER = "button:builder"


class CampaignScreen(ChampionsScreen):
    @property
    def _is_between_games(self) -> bool:
        return self.scene.view.stage is Stage.INTERLUDE

    def own_menu(self) -> list[tuple[Callback, Text]]:
        if (sheet := self.rules.inspect(self.scene.view, CAMPAIGN_LOG)) is None:
            return []
        return [(partial(self.read, sheet), sheet.title)]

    def draw_board(self, frame: Board, area: Region) -> None:
        if self._is_between_games and (log := frame.scene.view.campaign) is not None:
            draw_interlude(frame, area, log)
        else:
            super().draw_board(frame, area)

    def post_news(self) -> None:
        """The log on the board says all that a recap would."""
        if self._is_between_games:
            self.news.post(NO_NEWS, self.scene.ending, self.sitting.viewer, self.say, self.host.palette)
            self.news.post_counsel(self.scene.counsel, self.say, self.host.palette)
        else:
            super().post_news()

    def action_hand(self) -> None:
        if not self._is_between_games:
            super().action_hand()

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        return list(subjects) if self._is_between_games else super().in_board_order(subjects)

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """Nothing is bought by an Enter that was meant to go on."""
        if not self._is_between_games:
            return super().suggested(options)
        return self.sensible(options) if self.scene.decision and self.scene.decision.kind == UPGRADE else None

    # Rebuilding a deck

    def buttons(self) -> list[Button]:
        """The builder stands for the options that add and drop cards."""
        buttons = super().buttons()
        if self.scene.decision is None or self.scene.decision.kind != REBUILD or self.scene.controls:
            return buttons
        kept = [button for button in buttons if button.subject in (OPTION + KEEP, OPTION + REVERT)]
        buttons = [Button(_BUILDER, "", text("champions.campaign.do.builder")), *kept]
        return [button._replace(key=str(number)) for number, button in enumerate(buttons, 1)]

    def activate(self, subject: Subject) -> None:
        if subject == _BUILDER:
            self._open_builder(is_fresh=False)
            return
        super().activate(subject)
        if subject == OPTION + REBUILD and not self.scene.ahead:  # With decks of their own, they may start from one.
            self._open_builder(is_fresh=True)

    def _open_builder(self, *, is_fresh: bool) -> None:
        from tabletop.ui.screens.decks.rebuild import RebuildScreen

        if (rebuilding := self.sitting.rebuilding) is None or self.rules.collection is None:
            return

        def closed(deck: Deck | None) -> None:
            self.sitting.revise_deck(deck or rebuilding.deck)
            self.update_scene()
            if self.sitting.rebuilding is not None and (deck is not None or is_fresh):
                self.activate(OPTION + (REVERT if deck is None else KEEP))

        self.app.push_screen(RebuildScreen(self.rules.collection, rebuilding, self.sitting.revise_deck), closed)
