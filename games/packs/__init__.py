"""A player's own phrases for Breadcrumbs: reading them from files, and keeping them."""
