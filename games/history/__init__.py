"""Games after the fact: replays."""
