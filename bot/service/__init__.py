"""Use cases: one call for each thing a player can do, and who may do it."""
