"""Run a program, note what we do to it, and find out why it failed."""
