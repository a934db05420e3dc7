"""Many tables under one code. The rules are in `games.rules.gathering`."""
