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
