"""One catalogue of whole sentences for each language."""
