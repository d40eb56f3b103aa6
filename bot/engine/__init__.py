"""The rules and the computer's guessing. No Discord, no SQL, no clock."""
