"""Reports, sanctions, the audit log, and the right to be forgotten."""
