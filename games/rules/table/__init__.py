"""The life of a table, whatever is played at it: seats, the start, clocks, leaving, the end."""
