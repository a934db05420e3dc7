"""Work that outlives a request: a queue in Postgres, and the worker that runs it."""
