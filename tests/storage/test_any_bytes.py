"""No file makes a parser raise anything but a clear message."""

import random

import pytest

from tests.readers import READERS, read, sound_files

MARKS = [bytes([mark]) for mark in b"\0\xff\n\"'{}[]()=,;#.|\t<&\\"]
SCRAPS = [*MARKS, b"-1", b"9" * 30, b"null", b"\x1b[2J", "“ñ".encode()]


def any_bytes(chance, sound):
    """Noise; noise after a sound start; or a sound file with a few runs cut, repeated or replaced."""
    data, kind = chance.choice(sound), chance.randrange(6)
    if kind < 2:
        return data[: chance.randrange(len(data)) * kind] + chance.randbytes(chance.choice([0, 1, 2, 9, 300]))
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 1, 5, 200])
        data = data[:start] + chance.choice([*SCRAPS, b"", data[start:end] * 2, chance.randbytes(2)]) + data[end:]
    return data


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("reader", READERS)
def test_any_bytes_give_a_result_or_a_clear_message(tmp_path, reader):
    chance, sound = random.Random(reader), sound_files(reader)
    assert read(reader, sound[0], tmp_path) is None
    for _ in range(10 if reader == "save.jsonl" else 40):
        read(reader, any_bytes(chance, sound), tmp_path)
