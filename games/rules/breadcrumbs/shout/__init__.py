"""Shout It Out: clues and guesses come at any time, and the first team to guess right scores."""
