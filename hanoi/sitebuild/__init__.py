"""The steps of build.py, one to a file. `assemble.build` puts them together."""
