"""What acts at a table when no player does: deadlines, bots and the choice of a new host."""
