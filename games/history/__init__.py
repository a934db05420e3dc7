"""What is kept of past games: replays, exports, analysis, profiles and ratings."""
