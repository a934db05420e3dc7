"""The rules as pure functions. They use no Django, clock or randomness, and read only their own
data files.
"""
