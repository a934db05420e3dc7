"""What an administrator sees of the site's use and health."""
