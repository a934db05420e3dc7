"""The way in from a websocket: who is connecting, and the commands that they send."""
