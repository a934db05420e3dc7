"""One table in one process, and the path of a move through it."""
