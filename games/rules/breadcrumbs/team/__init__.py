"""Team: after each clue both sides lay one loaf, and the cluegiver turns them over."""
