"""The rules as pure functions: no Django, clock, randomness or I/O beyond their own data."""
