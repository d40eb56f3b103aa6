"""A row, or an answer, while it is being entered by buttons."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from .code import Code, Feedback
from .refusals import IllegalMove
from .text.phrases import phrase

Slots: TypeAlias = tuple[int | None, ...]  # None for one that is not filled in

NO_PEGS = Feedback(0, 0)


@dataclass(frozen=True, slots=True)
class Draft:
    slots: Slots
    order: tuple[int, ...] = ()  # the filled slots, oldest first
    picked: int | None = None
    answer: Feedback = NO_PEGS  # on boards posted by 1.0
    revision: int = 0  # of the board on which it was last edited
    replaced: tuple[tuple[int, int], ...] = ()  # slots that were recolored, with what they held

    @classmethod
    def empty(cls, pegs: int) -> "Draft":
        return cls((None,) * pegs)

    @classmethod
    def of(cls, colors: Code, pegs: int = 0) -> "Draft":
        """Those colors, and then empty slots up to `pegs`."""
        return cls((*colors, *[None] * (pegs - len(colors))), tuple(range(len(colors))))

    @property
    def colors(self) -> Code:
        return tuple(color for color in self.slots if color is not None)

    @property
    def next_slot(self) -> int:
        if self.picked is not None:
            return self.picked
        return self.slots.index(None) if None in self.slots else 0

    def code(self) -> Code:
        code = self.colors
        if len(code) < len(self.slots):
            raise IllegalMove(
                phrase(
                    "Your row has {got} of {pegs} pegs. Tap colors to fill it, then Submit.",
                    got=len(code),
                    pegs=len(self.slots),
                )
            )
        return code

    def fill(self, color: int) -> "Draft":
        """Into the picked slot or the first hole. One tap too many changes nothing."""
        if self.picked is None and None not in self.slots:
            return self
        slot = self.next_slot
        held = self.slots[slot]
        replaced = () if held is None else (*self.replaced, (slot, held))
        return replace(self._put(slot, color), replaced=replaced)

    def pick(self, slot: int) -> "Draft":
        """Pick a slot. Picking it again lets go, and picking another swaps the two."""
        if self.picked is not None and self.picked == slot:
            return replace(self, picked=None)
        if self.picked is None or self.slots[self.picked] == self.slots[slot]:
            return replace(self, picked=slot)
        return self._put(self.picked, self.slots[slot])._put(slot, self.slots[self.picked])

    def take_back(self) -> "Draft":
        """Clear the picked slot, or else undo the last color."""
        if self.picked is not None:
            return self._put(self.picked, None)
        if self.replaced:
            return replace(self._put(*self.replaced[-1]), replaced=self.replaced[:-1])
        return self._put(self.order[-1], None) if self.order else self

    def add(self, pegs: Feedback) -> "Draft":
        answer = Feedback(self.answer.black + pegs.black, self.answer.white + pegs.white)
        if sum(answer) > len(self.slots):
            raise IllegalMove(
                phrase(
                    "An answer has at most {pegs} pegs. Clear it to redo it.", pegs=len(self.slots)
                )
            )
        return replace(self, answer=answer)

    def _put(self, slot: int, color: int | None) -> "Draft":
        others = tuple(filled for filled in self.order if filled != slot)
        return replace(
            self,
            slots=(*self.slots[:slot], color, *self.slots[slot + 1 :]),
            order=others if color is None else (*others, slot),
            picked=None,
            replaced=(),
        )
