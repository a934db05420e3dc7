"""Solo: everyone plays for themselves, with one face-down guess a round."""
