"""The routes and error handlers that belong to no app."""
