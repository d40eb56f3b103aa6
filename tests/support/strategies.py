from hypothesis import strategies as st

from bot.engine.board import BOARDS


def boards(largest=10**6):
    return st.sampled_from([board for board in BOARDS if board.size <= largest])


def codes(board):
    colors = st.integers(0, board.colors - 1)
    pegs = st.lists(colors, min_size=board.pegs, max_size=board.pegs, unique=not board.duplicates)
    return pegs.map(tuple)
