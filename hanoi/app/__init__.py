"""What the page shows. All of it but `browser` runs, and is tested, under plain CPython."""
