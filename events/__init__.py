"""An append-only log of events in Postgres, and projections of it. Nothing here knows any game."""
