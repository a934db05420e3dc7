"""The rules of a table, whatever game is played at it: seats, the start, clocks and the end."""
