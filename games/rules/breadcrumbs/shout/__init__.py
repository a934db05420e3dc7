"""Shout It Out: clues and guesses race in, and the first team to be right scores."""
