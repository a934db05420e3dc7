"""What every REST route shares: typed bodies, problems, pages and their schema."""
