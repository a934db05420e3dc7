"""Friends: asking, seeing who is online, and inviting them to play."""
