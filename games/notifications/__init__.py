"""The inbox, and the push messages, mail and webhooks that jobs send."""
