"""The REST routes of games and tables."""
