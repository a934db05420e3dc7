"""Live tables: the path of a move, sockets, clocks, bots at work, and the lobby."""
