"""A class's homework: what a course system hands over → one row a student → tables and feedback.

    archives     zips → files, in memory and under limits
    students     files → who handed in which
    submissions  a student's files → the programs to judge, one for each exercise
    rows         a submission with its report, and what a class's rows add up to
    table        the rows, for a spreadsheet
    feedback     a page for each student
    command      `hanoi check`, which `processes` runs the programs for
    confinement  what such a process may not touch

Only the command and its processes run a program, so the page uses the rest as it is.
"""
