from tabletop.games.champions.bot.heuristics import choose
from tabletop.games.champions.bot.sight import StateSight
def shortlist(view, decision): ...
def play_out(state, decision, chance):
    return choose(StateSight(state, decision.seat), decision)
