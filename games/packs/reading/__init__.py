"""Turns an uploaded file into drafts of phrases. Start at `any_file.read`."""
