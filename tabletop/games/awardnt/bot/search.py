"""Which options are worth a search's time. Its play-outs are greedy."""

from collections.abc import Sequence

from tabletop.engine.decision import Option
from tabletop.games.awardnt.rules.questions import Question, chosen_spot
from tabletop.games.awardnt.terms import opposite
from tabletop.games.awardnt.view.views import MatchView


def shortlist(view: MatchView, question: Question, options: Sequence[Option]) -> Sequence[Option]:
    """Some of `options`, which begin with the advised one."""
    match question.kind:
        case "pick":  # It is too far from the end of the game for a search to tell anything.
            return options[:1]
        case "split":
            survivable = sum(card.toughness - card.damage - 1 for card in view.creature(question.spot).cards)
            return options[:1] if question.amount <= survivable else options
        case "lane":  # The lanes that are empty at both ends are all alike.
            spots = {option.id: chosen_spot(option) for option in options}
            empty = [id for id, spot in spots.items() if not (view.creatures[spot] or view.creatures[opposite(spot)])]
            return [option for option in options if option.id not in empty[1:]]
    return options
