"""The REST routes of gatherings."""
