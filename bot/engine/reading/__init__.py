"""How typed text becomes a code or an answer. `notation` is the way in."""
