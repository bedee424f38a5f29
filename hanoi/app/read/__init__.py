"""Read: a short text on the path, beside an example to change and run. It has no tab."""
