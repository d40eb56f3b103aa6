"""Hints, reviews, puzzles and the lesson, with the reasons that they give."""
