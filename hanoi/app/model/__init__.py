"""The state and the values in it. Nothing here draws, stores or waits."""
