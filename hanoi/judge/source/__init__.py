"""From a file to the text of a program, and what its words mean. Nothing here runs it."""
