"""Bots for Breadcrumbs."""
