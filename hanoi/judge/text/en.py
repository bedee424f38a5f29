"""English."""

TEXT = {
    "title.optimal": "Solved",
    "title.too_long": "Too many moves",
    "title.illegal": "Illegal move",
    "title.wrong_peg": "Wrong peg",
    "title.unfinished": "Unfinished",
    "title.no_moves": "No moves",
    "title.error": "Error",
    "title.runaway": "Never ends",
    "title.ambiguous": "Can't tell",
    # Where it went wrong.
    "case.one": "It fails with 1 disc.",
    "case.many": "It fails with {discs} discs.",
    "line": "Look at line {line}.",
    # What happened.
    "optimal": "Your program moves the tower in the fewest moves possible, "
    "from {smallest} to {largest} discs.",
    "optimal.fixed": "Your program moves its tower of {largest} in the fewest moves possible.",
    "too_long": "The tower reaches peg {target}, but in {made} moves, and it can be done "
    "in {fewest}.",
    "wrong_peg": "The tower ends on peg {spare}, but the goal is peg {target}.",
    "unfinished": "Every move is legal, but the program stops before the whole tower is on "
    "peg {target}.",
    "unfinished.still": "The program makes no move, so the tower never reaches peg {target}.",
    "no_moves": "The program ran, but no moves were found in what it prints, returns or yields.",
    "ambiguous": "The program can be read in two ways, and they disagree. {choice}: "
    "“{first}” gives “{first_verdict}”, but “{second}” gives “{second_verdict}”.",
    "empty_peg": "Move {move} takes a disc from peg {start}, which is empty.",
    "larger_on_smaller": "Move {move}, from peg {start} to peg {end}, puts a larger disc on a "
    "smaller one.",
    "same_peg": "Move {move} goes from peg {start} to that same peg.",
    "no_such_peg": "Move {move} uses peg {detail}, but the pegs are {pegs}.",
    "wrong_disc": "Move {move} names disc {detail}, but that is not the top disc of peg {start}.",
    "several_discs": "Move {move} changes more than one disc at once.",
    "loop": "The program was still running after {steps} steps, so it was stopped.",
    "recursion": "A function keeps calling itself and never comes back, so it was stopped.",
    "output": "The program kept producing output, so it was stopped.",
    "memory": "The program asked for more than {megabytes} MB of memory, so it was stopped.",
    "time": "The program took too long, so it was stopped.",
    "syntax": "Python can't understand the program: `{detail}`.",
    "exception": "The program stopped with an error: `{detail}`.",
    "crash": "The program brought Python down before it could be judged.",
    "empty": "The file is empty: there is no program to run.",
    "binary": "This is a binary file, not text. Save the program as a plain `.py` file.",
    "too_large": "The file is too large: the limit is {kilobytes} kB.",
    "unopened": "The file could not be opened. Check its name, and that it is not a folder.",
    # What to try next.
    "hint.curly_quotes": "The code has curly quotes or other marks from a word processor. "
    'Python needs the plain ones, such as `"`.',
    "hint.indentation": "The lines of a block must all start with the same spaces, and a block "
    "needs at least one line.",
    "hint.missing_colon": "A line that starts with `def`, `if`, `else`, `for` or `while` ends "
    "with a colon.",
    "hint.old_print": "In Python 3, `print` needs brackets: `print(a, b)`.",
    "hint.missing_module": "Only Python's standard library is here, without windows or turtle "
    "graphics. Try without that import.",
    "hint.unknown_name": "Check how that name is spelled, and that it has a value before it is "
    "used.",
    "hint.none_in_list": "One of the calls gives back `None` instead of its moves. What does your "
    "function return in each case, the smallest included?",
    "hint.empty_list": "The program takes a disc from an empty list. Which peg should the disc "
    "come from at this point?",
    "hint.no_base_case": "The function always calls itself. Which tower is so small that it needs "
    "no more calls?",
    "hint.base_case_missed": "The number of discs goes below zero: the calls step over your base "
    "case, or carry on after it.",
    "hint.not_shrinking": "The number of discs does not get smaller from one call to the next. "
    "How many discs should the inner call move?",
    "hint.endless_loop": "What must change for this loop to end? Check that it really does.",
    "hint.not_iterated": "Calling a generator runs none of it. Something has to go through the "
    "moves of the inner calls and pass them on.",
    "hint.result_dropped": "An inner call returns its moves, but nothing keeps them.",
    "hint.pegs_swapped": "Check the order of the pegs in each call. Where must the smaller discs "
    "wait while the largest moves, and where do they go after that?",
    "hint.smallest_case": "Follow your code by hand with one disc. Which move should it make, and "
    "does it?",
    "hint.goal_and_spare": "The goal and the spare peg are mixed up somewhere. Where should the "
    "largest disc go?",
    "hint.parity": "It works with some towers and not with others. Where must the very first move "
    "go when the number of discs is even? And when it is odd?",
    "hint.detour": "Watch for a disc that takes a detour. How often must the largest disc move?",
    "hint.size_ignored": "The program makes the same moves whatever the number of discs.",
    "hint.only_counts": "The function gives a number. Make it give the moves themselves too.",
    "hint.gaps": "Some lines are still to be written. What must happen before the largest disc moves, and after?",
    "hint.show_moves": "Print each move, such as `A -> C`, or return or yield pairs, such as "
    "`(0, 2)`.",
    "hint.choose": "Choose the reading that you meant, or leave only one of the two in the code.",
    "remark.zero_discs": "With 0 discs there is nothing to move, and your function does not expect "
    "that. It does not count against you.",
    "remark.fixed_size": "No parameter or `input()` sets the number of discs, so the program was "
    "judged only at its own size.",
    "remark.lines_skipped": "Some printed lines look like messages rather than moves, and were "
    "left out.",
    "remark.input_answered": "Each `input()` was answered automatically.",
    "remark.library": "The program imports the `hanoi` library, so some moves may not be its own.",
    # How the program was read.
    "reading.function": "Read as `{call}`.",
    "reading.script": "Read as a whole program, from top to bottom.",
    "reading.returned": "It returns its moves.",
    "reading.yielded": "It yields its moves.",
    "reading.collected": "It collects its moves in a variable.",
    "reading.printed": "It prints its moves.",
    "reading.positions": "It shows whole positions.",
    "reading.lists": "It moves discs between lists.",
    "reading.pegs": "The pegs are {pegs}, and the tower goes from {source} to {target}.",
    "parameter.size": "n",
    "parameter.source": "from",
    "parameter.target": "to",
    "parameter.spare": "spare",
    "choice.function": "Function",
    "choice.role": "Parameter {name}",
    "choice.moves": "Moves",
    "choice.lines": "Lines that are moves",
    "choice.order": "A move names",
    "choice.numbering": "Disc numbers",
    "choice.goal": "Goal peg",
    "option.function.<program>": "the whole program",
    "option.role.size": "number of discs",
    "option.role.source": "starting peg",
    "option.role.target": "goal peg",
    "option.role.spare": "spare peg",
    "option.role.other": "something else",
    "option.moves.returned": "returned",
    "option.moves.yielded": "yielded",
    "option.moves.collected": "collected in a variable",
    "option.moves.printed": "printed",
    "option.moves.positions": "shown as positions",
    "option.moves.lists": "made between lists",
    "option.lines.<automatic>": "all that look like moves",
    "option.order.forward": "first where it starts",
    "option.order.backward": "first where it ends",
    "option.numbering.from_one": "1 is the smallest",
    "option.numbering.from_zero": "0 is the smallest",
    "option.numbering.ignored": "ignore them",
}
