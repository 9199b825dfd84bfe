"""What one guest may take of the server. `docs/server.md` states them, and the host's settings can change them."""

from dataclasses import dataclass

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Limits:
    connections: int = 200
    connections_per_address: int = 20
    """Loopback has no limit of its own: behind a tunnel, everyone comes from there."""
    login_seconds: float = 30
    idle_seconds: float = 60 * 60
    keys_a_second: float = 40
    burst_of_keys: int = 40
    unread_bytes: int = 64_000
    """The most input that may wait to be read, and the longest paste."""
    window: tuple[int, int] = (240, 80)
    wrong_codes: int = 5
    """Wrong codes allowed on one connection. After four times as many in `wrong_code_seconds`, an address is slowed."""
    wrong_code_seconds: float = 10 * 60
    slow_code_seconds: float = 5
    """What each code from such an address waits, in its turn."""
    absent_seconds: float = 10 * 60
    """How long a player must sit and wait for one who has left, before they may claim the game."""
    no_show_seconds: float = 3 * DAY
    """How long it must also have been the other's turn, unless they walked out on a player who has stayed."""
    talk_lines: int = 5
    talk_seconds: float = 10
    """A guest may say so many lines in so long."""
    tables: int = 200
    tables_per_player: int = 5
    spectators: int = 20
    players: int = 1_000
    """How many players' files are kept."""
    stored_bytes: int = 20_000_000
    """The room for saved games, for each player and for each table."""
    unstarted_table_seconds: float = DAY
    forgotten_table_seconds: float = 30 * DAY
