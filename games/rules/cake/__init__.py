"""The Missing Cake: who ate it, when, and with what drink."""
