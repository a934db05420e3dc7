"""The REST routes of games after the fact."""
