"""Spectators who play along. Their predictions are stored beside the log, and are no steps."""
