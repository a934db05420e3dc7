"""The routes of the inbox, and of how a player wants to be told."""
