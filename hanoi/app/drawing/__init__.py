"""Markup, the board and its motion, and what several views draw: code, moves, stacks and trees."""
