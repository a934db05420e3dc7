"""Breadcrumbs: a cluegiver leads some of the table, but not all of it, to a secret phrase."""
