"""The server processes: daphne, its supervisor and its logs."""
