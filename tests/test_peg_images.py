"""The shipped images, as files and as they are seen at the size of a line of text."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.delivery.peg_art import images
from bot.engine.text.themes import PEG_IMAGES
from scripts import draw_pegs

DARK, LIGHT = "#313338", "#ffffff"
BUTTONS = ("#4e5058", "#5865f2", "#248046")
PEGS = list(PEG_IMAGES)
COUNTS = [f"{color}{count}" for color in "bw" for count in range(7)]


def opened(name):
    with Image.open(images()[name]) as image:
        return image.copy()


def seen(name, background):
    """At 20 px, and without color."""
    flat = Image.alpha_composite(Image.new("RGBA", (128, 128), background), opened(name))
    return flat.resize((20, 20), Image.Resampling.BOX).convert("L")


def pixels_apart(one, other, by=40):
    return sum(ImageChops.difference(one, other).histogram()[by:])


def luminance(pixel):
    """As WCAG 2 defines it."""
    shares = (channel / 255 for channel in pixel[:3])
    linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return sum(w * value for w, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_every_peg_and_count_has_an_image_that_discord_takes():
    assert images().keys() == {*PEGS, *COUNTS, "bk", "wh", "ho", "cv"}
    for name, path in images().items():
        assert (opened(name).size, opened(name).mode) == ((128, 128), "RGBA")
        assert path.stat().st_size <= 256 * 1024


def test_the_files_are_what_the_script_draws():
    drawn = {name: picture.finished() for name, picture in draw_pegs.pictures()}
    assert drawn.keys() == images().keys()
    for name, image in drawn.items():
        # Another build of FreeType may shade an edge differently.
        assert max(ImageStat.Stat(ImageChops.difference(image, opened(name))).mean) < 0.5, name


@pytest.mark.parametrize("name", [n for n in (*PEGS, *COUNTS, "cv") if n[1] not in "N0"])
def test_a_letter_or_digit_stands_out_from_what_carries_it(name):
    commonest = sorted(opened(name).crop((32, 32, 96, 96)).getcolors(64 * 64))[-2:]
    darker, lighter = sorted(luminance(pixel) for _, pixel in commonest)
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


@pytest.mark.parametrize("background", [DARK, LIGHT, *BUTTONS])
def test_each_shows_and_no_two_look_alike_without_color(background):
    small = {name: seen(name, background) for name in images()}
    small["nothing"] = Image.new("RGB", (20, 20), background).convert("L")
    for one, other in combinations(small, 2):
        assert pixels_apart(small[one], small[other]) >= 12, (one, other)


@pytest.mark.parametrize("background", [DARK, LIGHT])
def test_zero_is_quiet_and_keeps_its_color(background):
    def lightness(name):
        return ImageStat.Stat(seen(name, background)).mean[0]

    assert lightness("b1") < lightness("w0") and lightness("b0") < lightness("w0") - 30
    for color in "bw":
        zero, one = (ImageStat.Stat(seen(f"{color}{n}", background)).stddev[0] for n in (0, 1))
        assert zero < 0.75 * one
