"""What each of the host's commands does."""

import time
from collections.abc import Callable, Mapping, Sequence

from rich.cells import cell_len, set_cell_size

from tabletop.engine.errors import BadSetup
from tabletop.engine.spelling import with_suggestion
from tabletop.engine.text import folded, harmless, text
from tabletop.engine.translator import Translator
from tabletop.server.guests import known_as, tag_of
from tabletop.server.hall import Hall
from tabletop.server.log import log
from tabletop.server.rooms import Room

LONGEST_SAYING = 300


def obey(hall: Hall, command: str, words: str, say: Translator) -> list[str]:
    """Raises `BadSetup`."""
    if command not in _COMMANDS:
        raise BadSetup(text("cli.error.command", name=command[:40], allowed=", ".join(_COMMANDS)))
    return _COMMANDS[command](hall, " ".join(harmless(words).split()), say)


def _columns(heading: str, rows: Sequence[Sequence[str]]) -> list[str]:
    lines = [heading.split("|"), *rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    return ["  ".join(map(set_cell_size, line, widths)).rstrip() for line in lines]


def _tables(hall: Hall, _: str, say: Translator) -> list[str]:
    def row(room: Room) -> list[str]:
        stage = say(f"server.admin.{'over' if room.is_over else 'playing' if room.has_started else 'waiting'}")
        stage = say("server.admin.private", stage=stage) if room.plan.private else stage
        players = ", ".join(say(room.plan.seat_name(number)) for number in range(len(room.plan.places)))
        last_used = time.strftime("%Y-%m-%d %H:%M", time.localtime(room.last_used))
        return [room.code, room.plan.game, stage, str(len(room.present)), last_used, players]

    rows = [row(room) for room in hall.liveliest_first()]
    return _columns(say("server.admin.tables"), rows) if rows else [say("server.admin.no-tables")]


def _guests(hall: Hall, _: str, say: Translator) -> list[str]:
    rows = []
    for visitor in hall.presence:
        tables = [room.code for room in hall.rooms if any(sitting.owner is visitor for sitting in room.present)]
        rows.append([visitor.called or "-", tag_of(visitor.guest.id), visitor.address, " ".join(tables) or "-"])
    lines = _columns(say("server.admin.guests"), rows) if rows else [say("server.admin.no-guests")]
    banned = ", ".join(known_as(id, name) for id, name in hall.bans.names.items())
    return [*lines, say("server.admin.bans", names=banned)] if banned else lines


def _close(hall: Hall, code: str, say: Translator) -> list[str]:
    if (room := hall.find(code)) is None:
        raise BadSetup(text("server.admin.no-table", code=code[:20]))
    hall.close(room, text("server.table.closed-by-host"))
    return [say("server.admin.closed", code=room.code)]


def _one_of(names: Mapping[str, str], typed: str, among: str) -> str:
    """The id of the guest who has that tag or, failing that, that name."""
    found = [id for id in names if tag_of(id) == typed.lower()]
    found = found or [id for id, name in names.items() if name and folded(name) == folded(typed)]
    if found[1:]:
        raise BadSetup(text("server.admin.several", name=typed[:40], tags=", ".join(map(tag_of, found))))
    if not found:
        mistake = text(f"server.admin.not-{among}", name=typed[:40])
        raise BadSetup(with_suggestion(mistake, typed, [name.lower() for name in names.values() if name]))
    return found[0]


def _connected(hall: Hall) -> dict[str, str]:
    return {visitor.guest.id: visitor.called for visitor in hall.presence}


def _kick(hall: Hall, name: str, say: Translator) -> list[str]:
    guest = _one_of(names := _connected(hall), name, "connected")
    for visitor in hall.presence.of(guest):
        visitor.close_with(text("server.bye.kicked"))
    return [say("server.admin.kicked", name=known_as(guest, names[guest]))]


def _ban(hall: Hall, name: str, say: Translator) -> list[str]:
    seated = {place.guest: place.seat.name for room in hall.rooms for place in room.plan.places if place.guest}
    guest = _one_of(names := hall.presence.lately | seated | _connected(hall), name, "known")
    hall.bans.add(guest, names[guest])
    log.info("%s is banned.", known_as(guest, names[guest]))
    for visitor in hall.presence:
        if visitor.guest.id == guest or hall.is_banned(visitor.guest):
            visitor.close_with(text("server.bye.banned"))
    return [say("server.admin.banned", name=known_as(guest, names[guest]), tag=tag_of(guest))]


def _unban(hall: Hall, name: str, say: Translator) -> list[str]:
    guest = _one_of(names := hall.bans.names, name, "banned")
    hall.bans.lift(guest)
    log.info("%s is no longer banned.", known_as(guest, names[guest]))
    return [say("server.admin.unbanned", name=known_as(guest, names[guest]))]


def _say(hall: Hall, words: str, say: Translator) -> list[str]:
    if not 0 < len(words) <= LONGEST_SAYING:
        raise BadSetup(text("server.admin.length", most=LONGEST_SAYING))
    for visitor in (visitors := list(hall.presence)):
        visitor.tell(text("server.news.host-says", words=words), ring=True)
    return [say("server.admin.said", n=len(visitors))]


_COMMANDS: Mapping[str, Callable[[Hall, str, Translator], list[str]]] = {
    "tables": _tables,
    "guests": _guests,
    "close": _close,
    "kick": _kick,
    "ban": _ban,
    "unban": _unban,
    "say": _say,
}
