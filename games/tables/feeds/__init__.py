"""The way out to a websocket: the frames that each socket is due, and sending them."""
