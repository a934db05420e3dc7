"""Opening tables, listing them, and finding one to join."""
