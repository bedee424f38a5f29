"""Write: a student's programs, what the judge said of them, and how that is shown."""
