"""The path: short steps that lead a student alone from one disc to the last exercise."""
