"""What the matcher knows of words: scripts, the rules of four languages, and dictionaries."""
