"""Draws the bot's own emoji into data/pegs/: python scripts/draw_pegs.py

Discord cannot change an emoji's image, and the bot uploads only the names that are missing.
A picture redrawn after a release so needs a new name to reach those who host it already.
"""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).resolve().parent.parent / "data" / "pegs"
SIZE = 128
# Pillow's shapes have jagged edges, so all is drawn larger and then reduced.
ZOOM = 4
MOST_PEGS = 6

BLACK, INK, WHITE = "#000000", "#111214", "#ffffff"
# It shows on Discord's dark background and on its light one.
GRAY = "#868a93"
SLATE = "#3a3d45"
# A peg's color and its letter's. Red and green, the pair most often confused, differ in both.
PEGS = {
    "R": ("#dc2630", WHITE),
    "G": ("#3ecb6c", INK),
    "Y": ("#ffdd3c", INK),
    "B": ("#1a6fe8", WHITE),
    "P": ("#9a3fd6", WHITE),
    "O": ("#ff8c1f", INK),
    "C": ("#74e6f7", INK),
    "A": ("#a6abb4", INK),
    "W": ("#85522b", WHITE),
}
# A count's tile, its edge and its digit.
TILES = {"b": (BLACK, "#9a9ea6", WHITE), "w": (WHITE, GRAY, BLACK)}


class Picture:
    """Shapes about the center, measured in the finished image's pixels."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (SIZE * ZOOM, SIZE * ZOOM))
        self._pen = ImageDraw.Draw(self._image)

    def disc(self, radius: float, color: str) -> "Picture":
        self._pen.ellipse(_square(radius), color)
        return self

    def ring(self, radius: float, width: int, color: str) -> "Picture":
        self._pen.ellipse(_square(radius), outline=color, width=width * ZOOM)
        return self

    def tile(self, half: float, color: str, edge: str) -> "Picture":
        self._pen.rounded_rectangle(_square(half), half * 0.45 * ZOOM, color, edge, 6 * ZOOM)
        return self

    def sign(self, character: str, color: str, size: int = 92) -> "Picture":
        # Pillow's own font has no bold, so an outline thickens it.
        font, weight = ImageFont.load_default(size * ZOOM), round(size * ZOOM / 28)
        ink = Image.new("L", self._image.size)
        middle = (ink.width / 2, ink.height / 2)
        ImageDraw.Draw(ink).text(middle, character, 255, font, "mm", stroke_width=weight)
        ink = ink.crop(ink.getbbox())
        corner = ((self._image.width - ink.width) // 2, (self._image.height - ink.height) // 2)
        self._image.paste(color, corner, ink)
        return self

    def faded(self, opacity: float) -> "Picture":
        self._image.putalpha(self._image.getchannel("A").point(lambda was: round(was * opacity)))
        return self

    def finished(self) -> Image.Image:
        return self._image.reduce(ZOOM)


def _square(half: float) -> tuple[float, float, float, float]:
    near, far = (SIZE / 2 - half) * ZOOM, (SIZE / 2 + half) * ZOOM - 1
    return near, near, far, far


def _rim(color: str, letter: str) -> str:
    """A pale peg needs an edge on a light background, and a deep one on a dark or blue one."""
    towards, share = (WHITE, 0.45) if letter == WHITE else (BLACK, 0.28)
    one, other = (Image.new("RGB", (1, 1), each) for each in (color, towards))
    return "#" + Image.blend(one, other, share).tobytes().hex()


def pictures() -> Iterator[tuple[str, Picture]]:
    for letter, (color, ink) in PEGS.items():
        peg = Picture().disc(62, _rim(color, ink)).disc(57, color)
        yield f"p{letter}", peg.sign(letter, ink, 80 if letter == "W" else 92)
    yield "qN", Picture().disc(62, GRAY).disc(57, WHITE).sign("N", INK)
    # A pale line on a wider dark one: one of the two shows on any background.
    yield "ho", Picture().ring(33, 15, SLATE).ring(30, 10, "#c4c8ce")
    yield "cv", Picture().disc(62, GRAY).disc(57, SLATE).sign("?", WHITE)
    for prefix, (color, edge, ink) in TILES.items():
        # It keeps its digit, since a small plain tile would be read as one peg of that color.
        yield f"{prefix}0", Picture().tile(44, color, edge).sign("0", ink, 72).faded(0.68)
        for count in range(1, MOST_PEGS + 1):
            yield f"{prefix}{count}", Picture().tile(59, color, edge).sign(str(count), ink, 100)
    yield "bk", Picture().tile(50, *TILES["b"][:2])
    yield "wh", Picture().tile(50, *TILES["w"][:2])


if __name__ == "__main__":
    for name, picture in pictures():
        picture.finished().save(FOLDER / f"{name}.png", optimize=True)
