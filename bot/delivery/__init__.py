"""How a screen reaches Discord."""
