"""Stand-ins for the packages that a first course uses, and that are not here."""
