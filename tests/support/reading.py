"""Reads a screen of the bot's the way a member would, whichever emoji it is drawn in."""

import re

from bot.engine.code import LETTERS
from bot.engine.text.themes import PEG_IMAGES, themes

from . import limits

CLASSIC = themes()["classic"]
_OWN = dict(zip(PEG_IMAGES, CLASSIC.pegs, strict=True))
_OWN |= {"bk": CLASSIC.black, "wh": CLASSIC.white, "ho": CLASSIC.hole, "cv": CLASSIC.cover}
_NAMES_A_CONTEST = ("rematch", "next-round")


def as_classic(text):
    """With the bot's own pegs as classic ones, its tiles as counts, and commands as typed."""
    text = re.sub(r"<:b(\d):\d+><:w(\d):\d+>", r"`\1·\2`", text)
    text = re.sub(r"</([^:>]+):\d+>", r"/\1", text)
    return re.sub(r"<:(\w\w):\d+>", lambda own: _OWN[own[1]], text)


def letters(pegs):
    return "".join(LETTERS[CLASSIC.pegs.index(peg)] for peg in pegs if peg in CLASSIC.pegs)


class Reading:
    """For a class that has `components`, and `content` if it is a plain message."""

    content = None

    @property
    def raw(self):
        return self.content or "\n".join(limits.texts(self.components))

    @property
    def text(self):
        return as_classic(self.raw)

    @property
    def rows(self):
        """The played rows, from the top, without a long board's repeat of the newest."""
        text = re.sub(r"-# Newest row\n.*", "", self.text)
        return [
            row.replace("` ", "`", row[1] == " ") for row in re.findall(r"^` *\d+` .*", text, re.M)
        ]

    @property
    def guesses(self):
        """The played rows in view, as letters, the first try first."""
        return [letters(row.split()[1]) for row in reversed(self.rows)]

    @property
    def active_row(self):
        """The player's, or the bot's guess."""
        found = re.search(r"^` *»` (.*) 👈|^\*\*My guess:\*\* (.*)", self.text, re.M)
        return found and (found[1] or found[2])

    @property
    def entered(self):
        """The letters in the active row, or None if there is no such row."""
        return self.active_row and letters(self.active_row)

    @property
    def points(self):
        """A finished board's, or None."""
        found = re.search(r"^⭐ \*\*(\d+) points\*\* for your choices$", self.text, re.M)
        return found and int(found[1])

    @property
    def labels(self):
        return [button.get("label") for button in limits.buttons(self.components)]

    @property
    def game_id(self):
        ids = (button["custom_id"].split(":") for button in limits.buttons(self.components))
        return next(int(id[2]) for id in ids if id[2] != "0" and id[1] not in _NAMES_A_CONTEST)

    def button(self, name):
        """The custom id, or None.

        By label or its first or last word, by a color's letter, as "slot 2", or as "1·2".
        """
        ids = {b["custom_id"]: b.get("label") or " " for b in limits.buttons(self.components)}
        if name in set(LETTERS):
            wanted = rf"mm1:fill:\d+:\d+:{LETTERS.index(name)}(:.*)?"
        elif slot := re.fullmatch(r"slot (\d)", name):
            wanted = rf"mm1:pick:.*:{int(slot[1]) - 1}"
        elif blacks := re.fullmatch(r"(\d)·\?", name):
            wanted = rf"mm1:blacks:.*:{blacks[1]}"
        elif answer := re.fullmatch(r"(\d)·(\d)", name):
            wanted = rf"mm1:score:.*:{int(answer[1] + answer[2])}"
        else:
            named = [key for key, label in ids.items() if label == name] or [
                key
                for key, label in ids.items()
                if name in (re.split("[ :]", label)[0], label.split(" ")[-1])
            ]
            return next(iter(named), None)
        return next((key for key in ids if re.fullmatch(wanted, key)), None)
