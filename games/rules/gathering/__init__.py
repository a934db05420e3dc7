"""The rules of a gathering: many tables under one code, played in rounds."""
