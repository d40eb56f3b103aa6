"""A row while it is being entered by buttons."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from .code import Code
from .refusals import IllegalMove
from .text.phrases import phrase

Slots: TypeAlias = tuple[int | None, ...]  # None for one that is not filled in

MOST_UNDONE = 10


@dataclass(frozen=True, slots=True)
class Draft:
    """One player's half-entered row. Each edit returns a new draft."""

    slots: Slots
    picked: int | None = None  # the selected slot, which the next color goes into
    revision: int = 0  # the game's revision, as shown on the board where it was last edited
    earlier: tuple[Slots, ...] = ()  # what Back returns to, oldest first

    @classmethod
    def empty(cls, pegs: int) -> "Draft":
        return cls((None,) * pegs)

    @classmethod
    def of(cls, colors: Code, pegs: int = 0) -> "Draft":
        """A draft that holds those colors, padded with empty slots up to `pegs`."""
        return cls((*colors, *[None] * (pegs - len(colors))))

    @property
    def colors(self) -> Code:
        return tuple(color for color in self.slots if color is not None)

    @property
    def takes_a_color(self) -> bool:
        return self.picked is not None or None in self.slots

    def code(self) -> Code:
        """The finished row. Raises IllegalMove if a slot is empty."""
        code = self.colors
        if len(code) < len(self.slots):
            raise IllegalMove(
                phrase(
                    "Your row has {got} of {pegs} pegs. Fill it, then Submit.",
                    got=len(code),
                    pegs=len(self.slots),
                )
            )
        return code

    def fill(self, color: int) -> "Draft":
        """Put a color in the picked slot, or else the first empty one, if there is either."""
        if not self.takes_a_color:
            return self
        return self._put({self.slots.index(None) if self.picked is None else self.picked: color})

    def pick(self, slot: int) -> "Draft":
        """Pick a slot. Picking it again lets go, and picking another swaps the two."""
        if self.picked is not None and self.picked == slot:
            return replace(self, picked=None)
        if self.picked is None or self.slots[self.picked] == self.slots[slot]:
            return replace(self, picked=slot)
        return self._put({self.picked: self.slots[slot], slot: self.slots[self.picked]})

    def holding(self, code: Code) -> "Draft":
        """Replace the whole row, as one change that Back undoes."""
        return self._put(dict(enumerate(code)))

    def take_back(self) -> "Draft":
        """Clear the picked slot, or else undo the last change, or else clear the last color."""
        if self.picked is not None:
            return self._put({self.picked: None})
        if self.earlier:
            return replace(self, slots=self.earlier[-1], earlier=self.earlier[:-1])
        filled = [slot for slot, color in enumerate(self.slots) if color is not None]
        return replace(self._put(dict.fromkeys(filled[-1:])), earlier=())

    def _put(self, colors: Mapping[int, int | None]) -> "Draft":
        slots = tuple(colors.get(slot, held) for slot, held in enumerate(self.slots))
        earlier = self.earlier if slots == self.slots else (*self.earlier, self.slots)
        return replace(self, slots=slots, picked=None, earlier=earlier[-MOST_UNDONE:])
