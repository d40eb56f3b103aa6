"""Why an action is turned down. Each message names the cause and the way forward."""


class Refusal(Exception):
    """The action changed nothing and cost no try. The message is written for the player."""


class Unreadable(Refusal):
    """Typed text that is not a code or an answer."""


class BadSettings(Refusal):
    """Settings that no game can have."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow here."""


class ImpossibleAnswer(IllegalMove):
    """Pegs that no secret could give to the guess."""


class NotAllowed(Refusal):
    """Something that is not this player's to do."""


class NoGame(Refusal):
    """The player has no game that could take the action."""


class NotYourBoard(NotAllowed):
    """A press on another player's own game."""
