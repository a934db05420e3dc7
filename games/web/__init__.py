"""What every REST route shares: typed bodies, problems, languages, pagination and the schema."""
