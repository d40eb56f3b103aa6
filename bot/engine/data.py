"""Finds the read-only files that ship with the game."""

from pathlib import Path


def data_folder() -> Path:
    """A wheel holds data/ inside the package; a checkout holds it beside."""
    package = Path(__file__).resolve().parent.parent
    packaged = package / "data"
    return packaged if packaged.is_dir() else package.parent / "data"
