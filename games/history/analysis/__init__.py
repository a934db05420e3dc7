"""Analyses ended games, to give insight for a replay and feats for its players' profiles."""
