"""Computer players. Each bot takes one seat's view and returns the command to send."""
