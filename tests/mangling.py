"""Files as accidents leave them."""

from hypothesis import strategies as st

_SCRAPS = [
    b"",
    b"\0",
    b"\xff",
    b"\n",
    b'"',
    b"-1",
    b"0",
    b"9" * 30,
    b"{",
    b"[",
    b"]",
    b"null",
    b"\x1b[2J",
    b"=",
    b",",
    b"#",
]


@st.composite
def mangled(draw, data):
    """A few runs of bytes cut, repeated or replaced; or a number changed."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.randoms(use_true_random=True)).randrange(len(data) + 1)
        if draw(st.booleans()):
            start = next((at for at in range(start, len(data)) if data[at : at + 1].isdigit()), start)
            data = data[:start] + draw(st.sampled_from([b"0", b"7", b"-3", b"999"])) + data[start + 1 :]
        else:
            end = start + draw(st.sampled_from([0, 1, 5, 200, len(data)]))
            data = data[:start] + draw(st.sampled_from([*_SCRAPS, data[start:end] * 2])) + data[end:]
    return data


_KEYS = [b"\r", b" ", b"\t", b"\x7f", b"\x1b", b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D", b"?", b"q", b"1"]
_OPENINGS = [b"\x1b[", b"\x1b[<", b"\x1b[?", b"\x1b[48;", b"\x1bO", b"\x1b]"]


def noise(chance, pieces):
    """What no terminal should send, among what one does: stray bytes, broken sequences, clicks anywhere and pastes."""

    def number():
        return str(chance.choice([0, chance.randrange(25), chance.randrange(130), 10 ** chance.randrange(12)])).encode()

    def sequence():
        numbers = b"".join(number() + chance.choice([b";", b";", b":"]) for _ in range(chance.randrange(4)))
        return chance.choice(_OPENINGS) + numbers + number() + bytes([chance.choice(b"uuMm~tAR$\xff")])

    def click():
        place = b";".join([chance.choice([b"0", b"0", b"2", b"35", b"64", number()]), number(), number()])
        return b"\x1b[<%bM\x1b[<%bm" % (place, place)

    def paste():
        return b"\x1b[200~%b\x1b[201~" % chance.randbytes(chance.randrange(30))

    kinds = [sequence, click, paste, lambda: chance.randbytes(3), *[lambda: chance.choice(_KEYS)] * 2]
    return b"".join(chance.choice(kinds)() for _ in range(pieces))
