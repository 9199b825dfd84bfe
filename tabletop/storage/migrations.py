"""Brings a line of a save, the header or a record, up to today's format. Each game migrates its own states."""

from tabletop.engine.migrations import Data, Migrations, fill, fill_release_1_text


def write_out_release_1_defaults(line: Data) -> None:
    match line.get("type"):
        case None:
            fill(line, origin=None)
            for seat in line["seats"]:
                fill(seat, name="", kind="human")
        case "checkpoint":
            fill(line, sum="", state_version=1)
        case "note":
            _fill_event(line["event"])
        case "choice":
            entry = line["entry"]
            fill(entry, by="person", follows=False, events=[], learned=0, drew=False, used_chance=False)
            fill(entry, changes=None, sum="")
            entry["digest"] = ""  # It was of the state as release 1 spelled it, so the log is the witness instead.
            for event in entry["events"]:
                _fill_event(event)


def _fill_event(event: Data) -> None:
    fill(event, audience=255, about=[], heading=False, cause=None, changes=[], opens=False)
    fill_release_1_text(event["text"])


MIGRATIONS = Migrations(write_out_release_1_defaults)
