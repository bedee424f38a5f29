"""Homework: the form in which a teacher sets it, and the link that the form makes."""
