"""Play: a student's own game, its hints, and earlier games."""
