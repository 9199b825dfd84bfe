"""Where one player's files live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text


@dataclass(frozen=True)
class Home:
    data: Path
    config: Path
    quota: int | None = None
    """In bytes of saved games. Only a home on a server has one."""
    cache_folder: Path | None = None
    """Where the platform keeps caches, for a home that is in the platform's folders."""

    @classmethod
    def local(cls) -> Self:
        """The platform's usual folders, or `TABLETOP_HOME`. Raises `BadSetup`."""
        moved = os.environ.get("TABLETOP_HOME")
        try:
            if moved:
                return cls(Path(moved).expanduser(), Path(moved).expanduser())
            from platformdirs import PlatformDirs

            usual = PlatformDirs("tabletop", appauthor=False)
            data, config = usual.user_data_path.expanduser(), usual.user_config_path
            return cls(data, config, cache_folder=usual.user_cache_path)
        except RuntimeError:  # There is no such user, or they have no home.
            raise BadSetup(text("app.error.home", folder=moved or "~")) from None

    @property
    def guest(self) -> bool:
        """Nothing outside it is ever read or written for its player."""
        return self.quota is not None

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def book(self) -> Path:
        return self.data / "records.sqlite"

    @property
    def server(self) -> Path:
        return self.data / "server"

    @property
    def cache(self) -> Path:
        """For what can be made again."""
        return self.cache_folder or self.data / "cache"

    def decks(self, game: str) -> Path:
        return self.data / "decks" / game

    def cards(self, game: str) -> Path:
        return self.data / "cards" / game
