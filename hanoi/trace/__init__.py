"""Run any Python program under limits, plainly or with every step written down.

    program = load(source)              what can be known without running it
    run = Run(program)                  one life of the program, with its own variables
    trace = run.top_level(limits)       what happened: the output, the pictures and the ending
    trace = run.call(action, limits)    the same for a later call of one of its functions

A `Run` only counts, so it is nearly as fast as Python and behaves as Python does. A `RecordedRun`
also gives the calls and the steps.

This package runs other people's code, so use it in a worker or a process of its own.
"""
