"""What an ended game shows: insight for its replay, and feats for its players' profiles."""
