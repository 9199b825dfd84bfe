"""What the shell offers on Tab. A game is loaded only for its own options and decks, and Textual never is."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

import click
from click.shell_completion import BashComplete, CompletionItem, FishComplete, add_completion_class

from tabletop.engine.errors import TabletopError
from tabletop.engine.options import DecksOption, GameOption
from tabletop.games import GAMES, collection_of, rules_of
from tabletop.storage.home import Home

Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def one_of(words: Iterable[str]) -> Completer:
    return lambda _context, _parameter, typed: _offer(words, typed)


def files(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def seats(*, people: bool) -> Completer:
    def complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        from tabletop.bots import BOTS
        from tabletop.storage.records import HUMAN

        return _offer(_after_last_comma([HUMAN, *BOTS] if people else BOTS, typed), typed)

    return complete


def decks(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _offer(_deck_names(game), typed) if (game := _game(context)) else []


def deck_formats(context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    collection = collection_of(game) if (game := _game(context)) else None
    others = () if collection is None or collection.catalogue is None else collection.catalogue.formats
    return _offer(["text", *others], typed)


def options(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """The keys and, once only one fits, its values. So the shell stops at the `=`, and adds no space."""
    if not (game := _game(context)):
        return []
    key, equals, value = typed.partition("=")
    fitting = [each for each in rules_of(game).options if f"{each.key}=".startswith(key + equals)]
    if len(fitting) != 1:
        return [CompletionItem(f"{option.key}=") for option in fitting]
    (option,) = fitting
    if isinstance(option, DecksOption) and "/" in value:
        return files(context, parameter, typed)
    return _offer((f"{option.key}={word}" for word in _values(game, option, value)), typed)


def _values(game: str, option: GameOption, typed: str) -> Iterable[str]:
    words = _deck_names(game) if isinstance(option, DecksOption) else option.words
    return _after_last_comma(words, typed) if isinstance(option.default, list) else words


def _game(context: click.Context) -> str | None:
    """Click leaves the arguments unread while the last option has no value yet."""
    typed = (str(word).lower() for word in (context.params.get("game"), *context.args))
    return next((word for word in typed if word in GAMES), None)


def _deck_names(game: str) -> list[str]:
    """Spelt so that no shell needs them quoted. A deck is found by the letters and figures of its name."""
    from tabletop.storage.decks.library import Library

    with suppress(TabletopError):
        if (collection := collection_of(game)) is not None:
            shelf = Library(Home.local(), collection).decks()
            return ["-".join(re.findall(r"\w+", shelved.handle.lower())) for shelved in shelf]
    return []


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
