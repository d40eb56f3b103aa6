"""The computer's guessing."""
