"""The REST routes of replays, exports, profiles and leaderboards."""
