"""Detectives for The Missing Cake."""
