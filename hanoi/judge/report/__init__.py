"""A report: its facts, how they are parsed, and how they are told. Nothing here runs a program."""
