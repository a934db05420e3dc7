"""What has to be found, installed or built before the site can run."""
