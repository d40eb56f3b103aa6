"""Why an action is turned down. Each refusal names the cause and the way forward."""

from .text.phrases import Phrase


class Refusal(Exception):
    """An action that is turned down and costs no try. `str()` gives the reason in English."""

    def __init__(self, *sentences: Phrase | str) -> None:
        super().__init__(*sentences)
        self.sentences = sentences

    def __str__(self) -> str:
        return " ".join(map(str, self.sentences))

    @property
    def facts(self) -> dict[str, object]:
        phrases = (sentence for sentence in self.sentences if isinstance(sentence, Phrase))
        return {name: fact for phrase in phrases for name, fact in phrase.facts.items()}


class Unreadable(Refusal):
    """Typed text that is not a code or an answer."""


class BadSettings(Refusal):
    """Settings that no game can have."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow here."""


class ImpossibleAnswer(IllegalMove):
    """Pegs that no secret could give to the guess."""


class WrongAnswer(IllegalMove):
    """An answer to a puzzle that one of its rows rules out. It adds no row, and counts as help."""


class NotAllowed(Refusal):
    """Something that is not this player's to do."""


class NoGame(Refusal):
    """The player has no game that could take the action."""


class NotYourBoard(NotAllowed):
    """A press on another player's own game."""
