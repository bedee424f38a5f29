"""Say whether a student's program is right. Start reading at `service`, and then `diagnose`.

    source → first run → solver → trials → findings → diagnose() → report → sentences

plain run       the program as Python runs it, with only a count of its calls and passes of loops.
                It gives the output, the error and every value that is compared.
recorded run    the same again, for a small case, with every step written down. It explains.
first run       the plain run of the program as it is written, from top to bottom.
solver          the function to check. An exercise or a task states it, or `guess` proposes it.
trial           one call at one size, and what it gave.
outcome         what the moves of one trial amount to, played by the rules.
plan            which parameters are the size and the pegs, and so what each call should do.
intervention    something that we did to the program, such as answering its `input()`.
fact            the name of a sentence, with what goes in its blanks.
finding         a fact with its evidence: the line, the blame, the moves, the steps.
blame           the line of the decision that was wrong, which is seldom where it came to light.
doubt           a reason not to hold a finding against the student.
assessment      all that was found of one solver.
verdict         one word for the whole program. Only `diagnose` makes one.
report          the verdict, and the facts that the page and the command show.

`source`, `report`, `limits` and `diagnose` run nothing, so the page imports them. The rest runs
the student's code, and belongs in a worker or a process of its own.
"""
