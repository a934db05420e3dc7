"""The games, the people who play them, and the tables that they play at."""
