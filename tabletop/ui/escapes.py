"""What is sent to a terminal: the modes that the app needs, and few bytes for the picture, which matters over SSH."""

import re
from functools import lru_cache

_MODES = ("1049", "1000", "1003", "1006", "2004")
"""The modes to turn on: the alternate screen, clicks, mouse movement, its encoding, and marked pastes."""
ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
LEAVE = "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES)) + "\x1b[?25h\x1b[?7h\x1b[0m"

_STYLE = re.compile(r"\x1b\[([\d;]*)m")
_ONLY_MOVES = re.compile(r"(?:\x1b\[\d+;\d+H)*")
_PART = re.compile(r"[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+")


def shorten_styles(data: str) -> str:
    """Textual opens each run of cells with its whole style and closes it with a reset. Only changes need be sent."""
    if data.count("\x1b[0m") <= 1:
        return data
    first, *rest = _STYLE.split(data)
    sent, wanted, out = "", "", [first]
    for style, text in zip(rest[::2], rest[1::2], strict=True):
        is_reset, added = style.partition(";")[0] in ("", "0"), style.removeprefix("0").lstrip(";")
        wanted = added if is_reset or not wanted else f"{wanted};{added}"
        if not _ONLY_MOVES.fullmatch(text):
            out.append(change_style(sent, wanted))
            sent = wanted
        out.append(text)
    return "".join(out) + change_style(sent, wanted)


@lru_cache(maxsize=4096)
def change_style(old: str, new: str) -> str:
    before, after = _parts(old), _parts(new)
    if not before.keys() <= after.keys():
        return f"\x1b[0;{new}m" if new else "\x1b[0m"
    changed = [part for kind, part in after.items() if before.get(kind) != part]
    return f"\x1b[{';'.join(changed)}m" if changed else ""


def _parts(style: str) -> dict[str, str]:
    """A style's codes, by what each sets: the ink, the paper, or an attribute of its own."""
    parts = {}
    for part in _PART.findall(style):
        tens = int(part.partition(";")[0]) // 10
        parts["ink" if tens in (3, 9) else "paper" if tens in (4, 10) else part] = part
    return parts
