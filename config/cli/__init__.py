"""The commands that `crumbtable` adds to those of Django."""
