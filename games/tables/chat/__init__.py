"""A table's chat, which has a stream of its own in the log."""
