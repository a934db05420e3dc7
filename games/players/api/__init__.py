"""The REST routes of accounts, guests and the site itself."""
