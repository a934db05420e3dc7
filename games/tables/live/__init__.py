"""What one server process keeps running: its rooms, its sockets and its periodic work."""
