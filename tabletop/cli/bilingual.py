"""Click in the user's language: `--lang` on every command, and help and mistakes from our own catalogue."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

import click
from click.exceptions import NoArgsIsHelpError

from tabletop.cli.completion import one_of
from tabletop.engine.errors import BadSetup
from tabletop.engine.spelling import with_suggestion
from tabletop.engine.text import text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import GAMES
from tabletop.storage.settings import AUTO, SettingsFile, locale_language


def language_asked(arguments: Sequence[str]) -> str | None:
    """By `--lang`. It is read before parsing, so that a parsing mistake is translated."""
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--lang=") else [word])]
    asked = [value.lower() for flag, value in pairwise(words) if flag == "--lang" and value.lower() in LANGUAGES]
    return asked[-1] if asked else None


def language_of(arguments: Sequence[str]) -> str:
    """`--lang`, else the setting, else the locale."""
    language = AUTO
    with suppress(BadSetup):  # If there is no home, the command that needs one will say so.
        language = language_asked(arguments) or SettingsFile().settings.language
    return locale_language() if language == AUTO else language


def _check_lang(_context: click.Context, _option: click.Parameter, lang: str | None) -> None:
    if lang is not None and lang.lower() not in LANGUAGES:
        raise BadSetup(text("app.error.no-such-language", lang=lang[:20], allowed=", ".join(LANGUAGES)))


class Command(click.Command):
    def __init__(self, name: str, say: Translator, **keywords: Any) -> None:
        super().__init__(name, options_metavar=say("cli.options"), add_help_option=False, **keywords)
        self.say = say
        click.option(
            "--lang",
            metavar="en|es",
            expose_value=False,
            callback=_check_lang,
            shell_complete=one_of(LANGUAGES),
            help=say("cli.lang"),
        )(self)
        click.help_option("-h", "--help", help=say("cli.show-help"))(self)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, " ".join(self.collect_usage_pieces(ctx)), f"{self.say('cli.usage')} ")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = (option.get_help_record(ctx) for option in self.params if isinstance(option, click.Option))
        self._section(formatter, "cli.options-heading", filter(None, options))

    def _section(self, formatter: click.HelpFormatter, heading: str, rows: Iterable[tuple[str, str]]) -> None:
        with formatter.section(self.say(heading)):
            formatter.write_dl(list(rows))


class Group(Command, click.Group):
    def __init__(self, name: str, say: Translator, **keywords: Any) -> None:
        super().__init__(name, say=say, subcommand_metavar=say("cli.command"), **keywords)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_options(ctx, formatter)
        rows = ((name, command.get_short_help_str(66)) for name, command in self.commands.items())
        self._section(formatter, "cli.commands-heading", rows)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            mistake = text("cli.error.command", name=args[0][:40], allowed=", ".join(self.commands))
            if args[0].lower() in GAMES and "play" in self.commands:
                raise BadSetup(text("app.error.did-you-mean", mistake=mistake, near=f"play {args[0].lower()}"))
            raise BadSetup(with_suggestion(mistake, args[0], list(self.commands)))
        return super().resolve_command(ctx, args)


def explain(error: click.UsageError, say: Translator) -> str:
    """Click's complaint, in our own words."""
    command = None if error.ctx is None else error.ctx.command
    if isinstance(command, Group) and type(error) in (click.UsageError, NoArgsIsHelpError):
        return say("cli.error.no-command", allowed=", ".join(command.commands))
    if isinstance(error, click.MissingParameter) and error.param is not None:
        mistake = text("cli.error.missing", name=error.param.metavar or error.param.opts[0])
    elif isinstance(error, click.BadParameter) and error.param is not None:
        kind = "positive" if isinstance(error.param.type, click.IntRange) else error.param.type.name
        mistake = text(f"cli.error.{kind if kind in ('positive', 'integer') else 'value'}", name=error.param.opts[0])
    elif isinstance(error, click.NoSuchOption):
        mistake = text("cli.error.option", name=error.option_name[:40])
    elif isinstance(error, click.BadOptionUsage):
        mistake = text("cli.error.value", name=error.option_name)
    else:
        mistake = text("cli.error.extra", words=error.message.partition("(")[2].rstrip(")")[:60])
    mistake = text("cli.error.see-help", mistake=mistake, command=error.ctx.command_path if error.ctx else "tabletop")
    if isinstance(error, click.NoSuchOption) and command is not None:
        flags = [flag for option in command.params for flag in option.opts if flag.startswith("--")]
        mistake = with_suggestion(mistake, error.option_name, flags)
    return say(mistake)
