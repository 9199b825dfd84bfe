"""What the shell offers on Tab."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import click
from click.shell_completion import BashComplete, CompletionItem, FishComplete, add_completion_class

from tabletop.cli.vocabulary import Vocabulary, vocabulary_of
from tabletop.engine.errors import TabletopError
from tabletop.engine.options import DECKS
from tabletop.games import GAMES
from tabletop.puzzles.book import puzzles_of
from tabletop.storage.home import Home

Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def one_of(words: Iterable[str]) -> Completer:
    return lambda _context, _parameter, typed: _offer(words, typed)


def files(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def seats(*others: str) -> Completer:
    """The bots, and the `others` who may take a seat."""

    def complete(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        return _offer(_after_last_comma([*others, *_vocabulary(context, or_of=GAMES[0]).bots], typed), typed)

    return complete


def decks(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _offer(_vocabulary(context).decks, typed)


def puzzles(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    game = str(context.params.get("game")).lower()
    return _offer((str(puzzle.number) for puzzle in (puzzles_of(game) if game in GAMES else ())), typed)


def deck_formats(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _offer(_vocabulary(context).deck_formats, typed)


def options(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """The keys and, once only one fits, its values. So the shell stops at the `=`, and adds no space."""
    vocabulary, (begun, equals, value) = _vocabulary(context), typed.partition("=")
    keys = [key for key in vocabulary.values if f"{key}=".startswith(begun + equals)]
    if len(keys) != 1:
        return [CompletionItem(f"{key}=") for key in keys]
    (key,) = keys
    if key == DECKS and "/" in value:
        return files(context, parameter, typed)
    words = _after_last_comma(vocabulary.values[key], value) if key in vocabulary.lists else vocabulary.values[key]
    return _offer((f"{key}={word}" for word in words), typed)


def _vocabulary(context: click.Context, or_of: str = "") -> Vocabulary:
    """Of the game on the line. Click leaves the arguments unread while the last option has no value yet."""
    for word in (context.params.get("game"), *context.args, or_of):
        if (game := str(word).lower()) in GAMES:
            with suppress(TabletopError):
                return vocabulary_of(game, Home.local())
    return Vocabulary({}, [], [], [], [])


def _after_last_comma(words: Iterable[str], typed: str) -> list[str]:
    return [typed[: typed.rfind(",") + 1] + word for word in words]


def _offer(words: Iterable[str], typed: str) -> list[CompletionItem]:
    return [CompletionItem(word) for word in dict.fromkeys(words) if word and word.startswith(typed)]


@add_completion_class
class Bash(BashComplete):
    """Bash takes `KEY=VALUE` for three words, and replaces only the last."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        words: list[str] = []
        for word in (*args, incomplete):
            if words and (word == "=" or (word and words[-1].endswith("="))):
                words[-1] += word
            else:
                words.append(word)
        items = super().get_completions(words[:-1], words[-1])
        if words[-1] == incomplete:
            return items
        kept = words[-1].partition("=")[2] if words[-1].startswith("-") else words[-1]
        return [CompletionItem(item.value[kept.rfind("=") + 1 :], item.type) for item in items]


@add_completion_class
class Fish(FishComplete):
    """Click's script would cut a list short at its first comma."""

    source_template = FishComplete.source_template.replace('string split ","', 'string split --max 1 ","')
