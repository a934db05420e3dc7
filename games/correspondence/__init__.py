"""Games that go on with nobody connected: their deadlines, their bots, and whose turn it is."""
