"""The buttons under the pitch. Each action and each order keeps its key, whichever others are on offer."""

from collections.abc import Sequence

from tabletop.actions import TableAction
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.games.supremacy.rules.basic_actions import ACTIONS
from tabletop.games.supremacy.view.briefing import FEWER, GIVE, GIVE_AND_END, MORE, Briefed
from tabletop.games.supremacy.view.orders import Order
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.ui.chrome import Button, link_to
from tabletop.ui.screens.board import OPTION

CARDS, CARDS_KEY = "button:cards", "c"
"""The button that takes the cursor to the rack, and back."""
ACTION_KEYS = {str(number): id for number, id in enumerate(ACTIONS, 1)}
ORDER_KEYS = dict.fromkeys(Order, "a") | {Order.LINE: "s", Order.COVER: "d"}
"""Only one of the orders that go to the ball is ever on offer."""
_NO_KEY = "·"
"""For a tenth tackler or more, which is chosen with the cursor."""
_KEYS = {id: key for key, id in ACTION_KEYS.items()} | {GIVE: "1", GIVE_AND_END: "p", MORE: "+", FEWER: "-"}


def buttons_for(
    scene: Scene[MatchView], decision: Decision, instead: Sequence[Option], say: Translator
) -> list[Button]:
    """`instead` are the basic actions that a carrier who has been picked to run may still do."""
    plain = [*instead, *(option for option in decision.options if option.about is None)]
    if not decision.follows:  # A short question offers its cards as buttons too, and a turn those that end it.
        offered = scene.ahead if decision.kind == "play" else scene.options
        plain += {say(card.label): card for card in offered if card.verb in ("play", "use")}.values()
    buttons, numbers = list[Button](), iter("123456789"[len(ACTIONS) if decision.kind == "play" else 0 :])
    for option in plain:
        if option.role is Role.PASS:
            buttons += map(_order_button, orders_in(scene))
        key = "p" if option.role is Role.PASS else _KEYS.get(option.id) or next(numbers, _NO_KEY)
        buttons.append(Button(OPTION + option.id, *(_activation(scene, decision, option) or (key, option.label))))
    if scene.draft:
        buttons.append(Button(link_to(TableAction.BACK), "Esc", text("app.word.back"), main=False))
    elif scene.offers_to_uncover:
        buttons.append(
            Button(link_to(TableAction.HAND), say("app.keys.space"), text("app.table.show-hand"), main=False)
        )
    elif decision.kind in ("play", "activation"):
        buttons.append(Button(CARDS, CARDS_KEY, text("supremacy.board.cards"), main=False))
    return buttons


def orders_in(scene: Scene[MatchView]) -> list[Briefed]:
    return [option for option in scene.ahead if isinstance(option, Briefed)]


def _order_button(option: Briefed) -> Button:
    order = option.briefing.order
    return Button(OPTION + option.id, ORDER_KEYS[order], text(f"supremacy.order-key.{order}"))


def _activation(scene: Scene[MatchView], decision: Decision, option: Option) -> tuple[str, Text] | None:
    """An activation card's key is its number, and its label counts the copies that are left."""
    if option.verb != "activate":
        return None
    value = option.id.partition(":")[2]
    return value, text("supremacy.board.copies", n=scene.view.sides[decision.seat].activation_cards.count(int(value)))
