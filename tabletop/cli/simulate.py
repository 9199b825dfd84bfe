"""`tabletop simulate`: bots play each other."""

import json
import sys
from collections import deque
from dataclasses import asdict

import click

from tabletop.cli.arguments import game_argument, seats_option, set_option, think_option
from tabletop.cli.bilingual import Command
from tabletop.engine.options import read_options
from tabletop.engine.translator import Translator
from tabletop.games import rules_of


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.simulate.help"))
    @game_argument(say)
    @click.option("--games", type=click.IntRange(min=1), default=100, metavar="N", help=say("cli.simulate.games"))
    @click.option("--seed", type=int, default=0, metavar="S", help=say("cli.simulate.seed"))
    @seats_option(say("cli.simulate.seats"))
    @click.option("--swap", is_flag=True, help=say("cli.simulate.swap"))
    @set_option(say)
    @think_option(say)
    @click.option("--iterations", type=click.IntRange(min=1), metavar="N", help=say("cli.simulate.iterations"))
    @click.option("--json", "as_json", is_flag=True, help=say("cli.simulate.json"))
    def simulate(
        game: str,
        games: int,
        seed: int,
        seats: list[str],
        swap: bool,
        options: dict[str, str],
        think: float,
        iterations: int | None,
        as_json: bool,
    ) -> None:
        from tabletop.bots import BOTS, simulation, workers
        from tabletop.bots.outlook import Budget
        from tabletop.storage.decks.library import kit_for
        from tabletop.storage.home import Home
        from tabletop.table.seating import check_seats

        rules = rules_of(game)
        chosen = read_options(rules.options, options, len(seats))
        bots = seats or ["greedy"] * rules.seats(chosen)
        check_seats(bots, rules.seats(chosen), list(BOTS))

        kit, budget, cores = kit_for(rules, chosen, Home.local()), Budget(think, iterations), workers.every_core()
        tallies = simulation.simulate(rules, chosen, bots, games, seed, swap=swap, kit=kit, budget=budget, cores=cores)
        label, hidden = say("cli.simulate.progress"), not sys.stderr.isatty()
        with click.progressbar(tallies, games, label, hidden, show_pos=True, file=sys.stderr) as running:
            (tally,) = deque(running, maxlen=1)

        if as_json:
            click.echo(json.dumps(asdict(tally)))
            return
        click.echo(say("cli.simulate.played", n=games, game=say(f"{game}.title")))
        rows = [(f"{number}. {bot}", wins) for number, (bot, wins) in enumerate(zip(bots, tally.wins, strict=True), 1)]
        rows += [(say(f"cli.simulate.{key}"), n) for key, n in (("draws", tally.draws), ("losses", tally.losses)) if n]
        for name, count in rows:
            click.echo(f"  {name:<12}{count:>7}  {count / games:6.1%}")
        if not rules.team:
            click.echo(say("cli.simulate.starter", share=f"{tally.starter_wins / games:.1%}"))
        click.echo(say("cli.simulate.turns", turns=f"{tally.turns:g}"))
        click.echo(say("cli.simulate.cost", n=tally.decisions, seconds=f"{tally.cpu_seconds:.1f}"))

    return simulate
