"""Mail and webhooks, which are sent by jobs."""
