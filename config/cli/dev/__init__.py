"""`serve --dev`, which reloads the server and the pages when their source changes."""
