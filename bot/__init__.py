"""Mastermind for Discord."""
