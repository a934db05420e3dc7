"""Solo: everyone for themselves, with one face-down guess a round."""
