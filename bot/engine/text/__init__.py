"""How the game is put into words and pegs, before any language or theme is chosen."""
