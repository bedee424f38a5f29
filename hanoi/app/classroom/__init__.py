"""A whole class in the page: judging its files, storing the results, and showing the table."""
