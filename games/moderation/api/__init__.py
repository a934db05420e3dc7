"""The REST routes of moderation: a player's own, and the console's."""
