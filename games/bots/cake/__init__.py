"""Bots for The Missing Cake."""
