"""The records of some runs → moves between three pegs. Start with `channels`."""
