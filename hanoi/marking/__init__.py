"""A class's homework: what a course system hands over → one row a student → tables and feedback.

    archives     zips → files, in memory and under limits
    submissions  files → who handed in which programs, with `courses`, `names` and `programs`
    merging      several downloads → the submissions that count
    rows         those and their reports → her best program for each exercise; `wording` remarks
    outline      a teacher's task → its title and functions
    table        the rows as marks and details, which `workbook` saves
    feedback     the rows as a zip to hand back, of `pages` or of `annotated` programs
    command      `hanoi check`, which `processes` runs the programs for
    confinement  what such a process may not touch

Only the command and its processes run a program, so the page uses the rest as it is.
"""
