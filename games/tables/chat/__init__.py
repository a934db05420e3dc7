"""Talk at a table, in a stream of its own beside the game's."""
