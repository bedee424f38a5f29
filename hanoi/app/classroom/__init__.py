"""A teacher's assignments in the page: judging their files, storing them, and showing a table."""
