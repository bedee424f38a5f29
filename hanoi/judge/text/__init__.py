"""The judge's sentences: one catalogue for each language, all with the same keys."""
