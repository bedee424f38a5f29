"""A program → the record of one run of it. Start with `runner`."""
