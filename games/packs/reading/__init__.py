"""From a file as someone saved it to drafts of phrases. `files.read` is the way in."""
