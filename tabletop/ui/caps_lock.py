"""Letters do the same with Caps Lock on.

Only `P` and `U` have meanings of their own. A terminal with the kitty protocol says whether Shift was held. Any other
sends the same capital either way, and then the letters before it are all that there is to go by.
"""

from string import ascii_letters

from tabletop.actions import BY_KEY


class CapsLock:
    def __init__(self) -> None:
        self._seems_on = False
        self._is_warned = False
        self._is_in_doubt = False
        self.overruled = False
        """The last key was a capital with a meaning of its own, and has been taken for its small letter."""

    def key_meant(self, key: str) -> str:
        """Every key goes through here, but for those typed into a field."""
        letter = key.removeprefix("shift+")
        self.overruled = self._is_in_doubt = False
        if len(letter) != 1 or letter not in ascii_letters:
            return key
        if letter != key:
            return letter.upper() if letter.upper() in BY_KEY else letter.lower()
        if key.isupper() and key in BY_KEY:
            self.overruled, self._is_in_doubt = self._seems_on, not self._seems_on
            return key.lower() if self._seems_on else key
        self._seems_on = key.isupper()
        return key.lower()

    def needs_warning(self) -> bool:
        """Whether to ask for the last key again, since Caps Lock may have made it a capital. It is True only once."""
        needed = self._is_in_doubt and not self._is_warned
        self._is_warned |= needed
        return needed
