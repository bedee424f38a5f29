"""A student's program → the moves it makes → a verdict.

The page imports `limits`, `source`, `report` and `wording`, which never run anything.
`service.answer` runs the program, so it belongs in a worker or a process of its own.
"""
