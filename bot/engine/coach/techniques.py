"""How people reason. Each step can be checked against one or two rows and the pencil marks.

A step is true by its technique alone, and no code is ever tried.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from ..code import Clue, Code
from ..text.phrases import MARKS, Pegs, Phrase, phrase, term
from .known import Count, Fact, InSlot, Known, peg, placed, so_many


class Technique(Enum):
    PLACES_FOUND = term("technique", "Places accounted for")
    PLACES_NEEDED = term("technique", "Places needed")
    COLORS_FOUND = term("technique", "Pegs accounted for")
    COLORS_NEEDED = term("technique", "Pegs needed")
    MISSED = term("technique", "What a row missed")
    NONE_MISPLACED = term("technique", "Nothing misplaced")
    LAST_PLACE = term("technique", "Last place left")
    USED_UP = term("technique", "Used up")
    FULL = term("technique", "The code is full")
    COMPARED = term("technique", "Two rows compared")
    SUPPOSE = term("technique", "Suppose")


class Step(NamedTuple):
    """One deduction: its technique, the reason in words, and the facts that it proves."""

    technique: Technique
    because: Phrase
    facts: tuple[Fact, ...]
    rows: tuple[int, ...] = ()  # the rows that it relies on, numbered from 1

    def beyond(self, known: Known) -> "Step | None":
        """The step with only the facts that are not known yet, or None if there are none."""
        facts = tuple(filter(known.is_news, self.facts))
        return self._replace(facts=facts) if facts else None


def from_row(known: Known, row: int, clue: Clue) -> Iterator[Step]:
    """The steps that prove something new from one row and the pencil marks."""
    black, white = clue.feedback
    for technique, because, facts in (
        *(_by_place(known, clue) if black or white else ()),  # with no score, _by_color says more
        *_by_color(known, clue),
        *(_none_misplaced(known, clue.guess) if black and not white else ()),
    ):
        if news := tuple(filter(known.is_news, facts)):
            said = because.given(row=row, blacks=black, total=black + white, **MARKS)
            yield Step(technique, said, news, (row,))


def from_marks(known: Known) -> Iterator[Step]:
    """The steps that prove something new from the pencil marks alone."""
    for technique, because, facts in _by_marks(known):
        if news := tuple(filter(known.is_news, facts)):
            yield Step(technique, because, news)


def from_pair(colors: int, one: tuple[int, Clue], other: tuple[int, Clue]) -> Iterator[Step]:
    """The steps from comparing two numbered rows. What they prove may be known already."""
    for (row, clue), (second, against) in ((one, other), (other, one)):
        for because, facts in _compared(colors, clue, against, in_order=row < second):
            said = because.given(row=row, other=second, **MARKS)
            yield Step(Technique.COMPARED, said, tuple(facts), (one[0], other[0]))


def clash(known: Known, row: int, clue: Clue) -> Phrase | None:
    """Why the row's score contradicts the pencil marks, or None if no clash is found."""
    (black, white), (sure, possible) = clue.feedback, _in_place(known, clue.guess)
    earned, able = _scoring(known, clue.guess)
    if len(sure) > black:
        why = phrase("Row {row} would get {count} {black}, for {found}. It got only {blacks}.")
        why = why.given(count=len(sure), found=placed(sure))
    elif black and not possible:
        why = phrase("Row {row} scored {blacks} {black}, but now none of its pegs can be right.")
    elif len(possible) < black:
        why = phrase("Row {row} scored {blacks} {black}, but could now get only {count}: {found}.")
        why = why.given(count=len(possible), found=placed(possible))
    elif len(earned) > black + white:
        why = phrase("Row {row} would score for {pegs}, but it scored only {total} in all.")
        why = why.given(pegs=Pegs(earned))
    elif black + white and not able:
        why = phrase("Row {row} scored {total} in all, but now none of its pegs can score.")
    elif len(able) < black + white:
        why = phrase("Row {row} scored {total} in all, but now only {pegs} can score.")
        why = why.given(pegs=Pegs(able))
    else:
        return None
    return why.given(row=row, blacks=black, total=black + white, **MARKS)


_Findings = Iterator[tuple[Technique, Phrase, Iterable[Fact]]]


def _by_place(known: Known, clue: Clue) -> _Findings:
    black, (sure, possible) = clue.feedback.black, _in_place(known, clue.guess)
    if len(sure) == len(possible):
        return
    if len(sure) == black:
        because = phrase("Row {row} scored 0 {black}, so none of its pegs is in the right slot.")
        if black:
            because = phrase(
                "Row {row} scored {blacks} {black}, and we know what for: {found}. "
                "So none of its other pegs is in the right slot.",
                found=placed(sure),
            )
        wrong = [one._replace(holds=False) for one in possible if one not in sure]
        yield Technique.PLACES_FOUND, because, wrong
    elif len(possible) == black:
        because = phrase(
            "Row {row} scored {blacks} {black}, and only {found} can still be right.",
            found=placed(possible),
        )
        yield Technique.PLACES_NEEDED, because, possible


def _by_color(known: Known, clue: Clue) -> _Findings:
    guess, total = clue.guess, sum(clue.feedback)
    earned, able = _scoring(known, guess)
    undecided = [color for color in dict.fromkeys(guess) if earned.count(color) < able.count(color)]
    if total == len(guess):
        because = phrase("Row {row} scored {total} in all, so the code is its pegs in some order.")
        yield Technique.FULL, because, _exactly(known, guess)
        return
    if len(earned) == total:
        because = phrase("Row {row} scored nothing, so none of its pegs is in the code.")
        if total:
            because = phrase(
                "Row {row} scored {total} in all, and we know what for: {pegs}. "
                "So the rest of it, {rest}, earned nothing.",
                rest=Pegs(tuple((Counter(guess) - Counter(earned)).elements())),
                pegs=Pegs(earned),
            )
        yield Technique.COLORS_FOUND, because, [_exact_count(c, earned.count(c)) for c in undecided]
    elif len(able) == total:
        because = phrase(
            "Row {row} scored {total} in all, and of its pegs only {pegs} can still score.",
            pegs=Pegs(able),
        )
        yield Technique.COLORS_NEEDED, because, [Count(c, able.count(c)) for c in undecided]
    else:
        for color in undecided:
            yield from _its_share(color, total, able, alone=len(undecided) == 1)
    spare = [color for color, most in enumerate(known.most) if most > guess.count(color)]
    if len(spare) == 1:
        (color,), missed = spare, len(guess) - total
        others = tuple(other for other in able if other != color)
        because = phrase(
            "Apart from {color}, the code can have only {pegs}, and row {row} plays all of that. "
            "It scored {total} in all, so it missed {missed} of the code's pegs, "
            "which can only be {color}.",
            pegs=Pegs(others),
            missed=missed,
            color=peg(color),
        )
        yield Technique.MISSED, because, [_exact_count(color, guess.count(color) + missed)]


def _its_share(color: int, total: int, able: Code, *, alone: bool) -> _Findings:
    """What one color must have earned. `alone` says that the others' share is certain."""
    others = tuple(other for other in able if other != color)
    if (rest := total - len(others)) <= 0:
        return
    if not others:
        because = phrase("Row {row} scored {total} in all, and of its pegs only {color} can score.")
    elif alone:
        because = phrase(
            "Row {row} scored {total} in all. We know that {pegs} earned {count}, "
            "and only {color} can earn the rest."
        )
    else:
        because = phrase(
            "Row {row} scored {total} in all. {pegs} can earn {count} at most, "
            "and only {color} can earn the rest."
        )
    because = because.given(color=peg(color), pegs=Pegs(others), count=len(others))
    fact = _exact_count(color, rest) if alone else Count(color, rest)
    yield Technique.COLORS_NEEDED, because, [fact]


def _none_misplaced(known: Known, guess: Code) -> _Findings:
    for color in dict.fromkeys(guess):
        played = [InSlot(slot, color) for slot, one in enumerate(guess) if one == color]
        if known.least[color] >= len(played):
            because = phrase(
                "The code has {pegs}, and row {row} scored 0 {white}. "
                "So the row has that in the right slot.",
                pegs=Pegs((color,) * len(played)),
            )
            yield Technique.NONE_MISPLACED, because, played
        elif known.most[color] and not any(color in known.slots[one.slot] for one in played):
            because = phrase(
                "Row {row} has {color} only where it cannot be. "
                "If the code had one, the row would score a {white}, but it scored none.",
                color=peg(color),
            )
            yield Technique.NONE_MISPLACED, because, [_exact_count(color, 0)]


def _by_marks(known: Known) -> _Findings:
    for color, (least, most) in enumerate(zip(known.least, known.most, strict=True)):
        places = [InSlot(slot, color) for slot in known.places(color)] if least else []
        sure = [one for one in places if known.has(one.slot, color)]
        if len(sure) == len(places):
            continue
        if len(places) == least:
            because = phrase(
                "The code has {pegs}, and the only room for that is {found}.",
                pegs=Pegs((color,) * least),
                found=placed(places),
            )
            yield Technique.LAST_PLACE, because, places
        elif len(sure) == most:
            because = phrase(
                "The code has no more than {pegs}, and we have found {found}.",
                pegs=so_many(most, color),
                found=placed(sure),
            )
            elsewhere = [one._replace(holds=False) for one in places if one not in sure]
            yield Technique.USED_UP, because, elsewhere
    if sum(known.least) == len(known.slots):
        because = phrase("The code has {pegs}, which leaves no room for another peg.")
        yield Technique.FULL, because.given(pegs=Pegs(known.pegs)), _exactly(known, known.pegs)


def _compared(
    colors: int, clue: Clue, other: Clue, *, in_order: bool
) -> Iterator[tuple[Phrase, list[Fact]]]:
    """What follows from two rows. Symmetric findings come only when `in_order`, so only once."""
    pairs = enumerate(zip(clue.guess, other.guess, strict=True))
    differences = [(slot, mine, theirs) for slot, (mine, theirs) in pairs if mine != theirs]
    more_black = clue.feedback.black - other.feedback.black
    if len(differences) == 1:
        ((slot, mine, theirs),) = differences
        if more_black == 1:
            because = phrase(
                "Row {row} differs from row {other} only in slot {slot}, "
                "and scored one more {black}."
            )
            yield because.given(slot=slot + 1), [InSlot(slot, mine)]
        elif more_black == 0 and in_order:
            because = phrase(
                "Rows {row} and {other} differ only in slot {slot}, and scored the same number of "
                "{black}. If either were right there, it would have scored one more."
            )
            neither: list[Fact] = [InSlot(slot, color, holds=False) for color in (mine, theirs)]
            yield because.given(slot=slot + 1), neither
    found, played = sum(clue.feedback) + sum(other.feedback), {*clue.guess, *other.guess}
    if in_order and found == len(clue.guess) and not set(clue.guess) & set(other.guess):
        because = phrase(
            "Rows {row} and {other} share no peg, and together scored {total} in all. "
            "That is the whole code, so it has nothing that they lack.",
            total=found,
        )
        yield because, [_exact_count(color, 0) for color in range(colors) if color not in played]
    added, dropped = (
        Counter(clue.guess) - Counter(other.guess),
        Counter(other.guess) - Counter(clue.guess),
    )
    if added.total() == 1 and sum(clue.feedback) == sum(other.feedback) + 1:
        (new,), (old,) = added, dropped
        because = phrase(
            "Rows {row} and {other} both have {pegs}. Row {row} adds {new}, and row {other} adds "
            "{old}. Row {row} scored one more in all, "
            "so the added {new} counts and the added {old} does not.",
            pegs=Pegs(tuple((Counter(clue.guess) - added).elements())),
            new=peg(new),
            old=peg(old),
        )
        yield because, [Count(new, clue.guess.count(new)), Count(old, 0, clue.guess.count(old))]


def _in_place(known: Known, guess: Code) -> tuple[list[InSlot], list[InSlot]]:
    """The row's pegs that are sure to be in the right slot, and all that may be."""
    possible = [InSlot(slot, one) for slot, one in enumerate(guess) if one in known.slots[slot]]
    return [one for one in possible if len(known.slots[one.slot]) == 1], possible


def _scoring(known: Known, guess: Code) -> tuple[Code, Code]:
    """The row's pegs that are sure to score, and all that may."""
    nth = [(color, guess[:slot].count(color)) for slot, color in enumerate(guess)]
    return (
        tuple([color for color, before in nth if before < known.least[color]]),
        tuple([color for color, before in nth if before < known.most[color]]),
    )


def _exact_count(color: int, count: int) -> Count:
    return Count(color, count, count)


def _exactly(known: Known, pegs: Code) -> list[Count]:
    return [_exact_count(color, pegs.count(color)) for color in range(len(known.most))]
