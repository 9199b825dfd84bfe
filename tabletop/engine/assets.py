"""The packaged data files."""

import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent


def asset(*parts: str) -> Path:
    """The path of a data file: inside the package when installed from a wheel, beside it in a clone."""
    packaged = _PACKAGE / "_assets"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "assets").joinpath(*parts)


def read_asset(*parts: str) -> dict[str, Any]:
    return tomllib.loads(asset(*parts).read_text(encoding="utf-8"))
