"""What Team and Shout It Out share: two sides, one point a round, and three points to win."""
