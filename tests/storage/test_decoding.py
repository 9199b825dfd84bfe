from tabletop.storage.files import decode


def test_colours_copied_from_a_terminal_are_no_part_of_the_text():
    assert decode(b"2 \x1b[1;32mDry Shave\x1b[0m\r\n[32m]") == "2 Dry Shave\n[32m]"
