"""Members' names as text that fits, formats nothing, and tells them apart."""

import os
import re
import unicodedata
from collections import defaultdict
from functools import lru_cache

from .widths import width, within

# Letters and signs that are drawn as nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_JOINERS = "\u200c\u200d"  # Persian words and some emoji need them
# Single characters that are drawn as wide as a word.
_HUGE = re.compile("[\u2e3a\u2e3b\ua9c1-\ua9c5\ufdf0-\ufdfd\U00012000-\U0001254f]")
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")


def inert(name: str) -> str:
    """The name with its punctuation escaped, so that Discord formats none of it."""
    return _MARKUP.sub(r"\\\g<0>", name)


@lru_cache(maxsize=4096)
def told_apart(members: tuple[tuple[int, str], ...], room: float) -> dict[int, str]:
    """A distinct label for each member, within `room` pixels. Empty if a name shows as nothing."""
    whole = {member: _printable(name) for member, name in members}
    by_cut = defaultdict(set)
    for name in whole.values():
        by_cut[within(name, room)].add(name)
    tails = {name: tail for alike in by_cut.values() for name, tail in _tails(alike, room).items()}
    labels: dict[int, str] = {}
    taken = set()
    for member, full_name in whole.items():
        name = tails.get(full_name, full_name)
        label, count = within(name, room), 1
        while label and _as_seen(label) in taken:
            count += 1
            label = within(name, room - width(f" ({count})")) + f" ({count})"
        taken.add(_as_seen(label))
        right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in label)
        labels[member] = f"\u2068{label}\u2069" if right_to_left else label
    return labels


def _tails(alike: set[str], room: float) -> dict[str, str]:
    """Shorten from the front those names that would look the same if cut at the end."""
    if len(alike) == 1:
        return {}
    shared = os.path.commonprefix(list(alike))  # noqa: RUF071
    start = shared.rfind(" ") + 1
    if len({within("…" + name[start:], room) for name in alike}) < len(alike):
        start = max(len(shared) - 1, 0)
    return {name: "…" + name[start:] for name in alike if start}


def _printable(name: str) -> str:
    plain = unicodedata.normalize("NFC", _BLANK.sub(" ", _HUGE.sub("", name)))
    # Marks stacked on a letter spill into other rows, and controls could turn a row around.
    kept = (c for c in " ".join(plain.split()) if c.isprintable() or c in _JOINERS)
    return re.sub("[\u0300-\u036f]", "", "".join(kept)).strip(f" {_JOINERS}")


def _as_seen(label: str) -> str:
    return "".join(c for c in label if c not in _JOINERS and unicodedata.category(c) != "Mn")
