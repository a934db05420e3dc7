"""Who may come to a table, and what they may read and say there."""
