"""Who the players are: accounts, guests, names, API tokens and child mode."""
