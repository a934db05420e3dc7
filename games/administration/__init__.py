"""The routes with which an administrator runs the site. The audit log has each change."""
