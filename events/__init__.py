"""An append-only log in Postgres, and projections of it. It knows no game."""
