"""Understand. The word joiner, U+2060, keeps a range of discs on one line."""

TEXT = {
    "study.version": "Version of the code",
    "version.print": "With print",
    "version.list": "With a list",
    "version.loops": "With for and yield",
    "version.generator": "With yield from",
    "study.code": "Code",
    "study.tree": "Tree",
    "study.memory": "Memory",
    "study.predict": "Predict",
    "study.over": "Step over",
    "study.out": "Step out",
    "code.position": "from hanoi import solve\n\n{puzzle}.position({move})",
    "code.print": """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "->", target)
    hanoi(n - 1, spare, target, source)
""",
    "code.loops": """\
def hanoi(n, source, target):
    if n == 0:
        return
    spare = ({0, 1, 2} - {source, target}).pop()
    for move in hanoi(n - 1, source, spare):
        yield move
    yield source, target
    for move in hanoi(n - 1, spare, target):
        yield move
""",
    "code.generator": """\
def hanoi(n, source, target):
    if n == 0:
        return
    spare = ({0, 1, 2} - {source, target}).pop()
    yield from hanoi(n - 1, source, spare)
    yield source, target
    yield from hanoi(n - 1, spare, target)
""",
    "code.list": """\
def hanoi(n, source, target):
    if n == 0:
        return []
    spare = ({0, 1, 2} - {source, target}).pop()
    before = hanoi(n - 1, source, spare)
    middle = [(source, target)]
    after = hanoi(n - 1, spare, target)
    return before + middle + after
""",
    "step.enter": "`{call}` has one job: take {count} discs from peg {source} to peg {target}.",
    "step.enter.1": "`{call}` has one job: take disc 1 from peg {source} to peg {target}.",
    "step.enter.0": "`{call}` is asked to move no discs at all.",
    "step.test": "Is n equal to 0? It is {count}, so there is work to do.",
    "step.test.1": "Is n equal to 0? It is 1, so there is work to do.",
    "step.test.0": "Is n equal to 0? Yes: this is the base case.",
    "step.empty_generator": "No discs need no moves, so the call ends without yielding.",
    "step.empty_print": "No discs need no moves, so the call ends without printing.",
    "step.empty_list": "No discs need no moves, so the call returns an empty list.",
    "step.spare": "Take pegs {source} and {target} away from the three: the spare is peg {spare}.",
    "step.park": "To free disc {disc}, a smaller call parks discs 1–\u2060{count} on peg {spare}.",
    "step.park.1": "To free disc 2, a smaller call parks disc 1 on peg {spare}.",
    "step.park.0": "Nothing is on top of disc 1, so the smaller call will have nothing to park.",
    "step.parked": "Discs 1–\u2060{count} are parked on peg {spare}. However they got there, disc {disc} is free.",
    "step.parked.1": "Disc 1 is parked on peg {spare}, and disc 2 is free.",
    "step.parked.0": "The smaller call is over, and `{call}` carries on.",
    "step.move_generator": "Disc {disc} moves to peg {target}. `yield` passes the move up, and every call pauses.",
    "step.move_print": "Disc {disc} moves to peg {target}, and `print` writes `{source} -> {target}`.",
    "step.move_list": "Disc {disc} moves to peg {target}. That move is kept in a list of its own.",
    "step.bring": "Now a smaller call brings discs 1–\u2060{count} from peg {spare} back on top of disc {disc}.",
    "step.bring.1": "Now a smaller call brings disc 1 from peg {spare} back on top of disc 2.",
    "step.bring.0": "Nothing was parked, so the smaller call will have nothing to bring back.",
    "step.brought": "Discs 1–\u2060{count} are back on top of disc {disc}, on peg {target}.",
    "step.brought.1": "Disc 1 is back on top of disc 2, on peg {target}.",
    "step.brought.0": "The smaller call is over, and `{call}` carries on.",
    "step.done_generator": "`{call}` has done its job, and has no more moves to yield.",
    "step.done_print": "`{call}` has done its job, and has no more moves to print.",
    "step.done_list": "`{call}` joins its three lists into one, and returns it.",
    "relay.own": "Disc {disc} moves to peg {target}. `yield` passes the move up, and this call pauses.",
    "relay.up": "The loop of `{call}` has received `{move}`. `yield` passes it up, and this call pauses too.",
    "relay.down": "`{call}` is asked for another move, so its loop asks the smaller call.",
    "stack.title": "Call stack",
    "stack.call": "hanoi(n={n}, source={source}, target={target})",
    "stack.call_print": "hanoi(n={n}, source={source}, target={target}, spare={spare})",
    "stack.spare": "spare: {{0, 1, 2}} − {{{source}, {target}}} → {spare}",
    "stack.running": "at line {line}",
    "stack.waiting": "resumes at line {line}",
    "stack.paused": "paused at line {line}",
    "stack.ended": "has ended",
    "stack.line": "line {line}",
    "stack.depth": "depth {count}",
    "stack.folded": "{count} more calls",
    "stack.folded.1": "1 more call",
    "stack.steps": "Steps",
    "stack.output": "Output",
    "tree.title": "Recursion tree",
    "tree.above": "{count} calls",
    "tree.above.1": "1 call",
    "tree.calls": "{count} calls",
    "tree.calls.1": "1 call",
    "tree.at_least": "At least {count} calls",
    "tree.at_least.1": "At least 1 call",
    "tree.drawn": "The first {count} are drawn.",
    "tree.drawn.1": "The first is drawn.",
    "tree.calls_of": "{count} of `{function}`",
    "tree.zoom_in": "Zoom in",
    "tree.zoom_out": "Zoom out",
    "tree.alone": "Whole screen",
    "tree.paused": "paused",
    "tree.failed": "ended by an exception",
    "tree.done": "done",
    "tree.active": "active",
    "tree.waiting": "waiting",
    "tree.begun": "begun",
    "tree.ahead": "to come",
    "memory.list": "List: (2ⁿ − 1) moves × {bytes} bytes",
    "memory.generator": "Generator: (n + 1) calls × {bytes} bytes",
    "memory.total": "With {count} discs: {bytes} bytes",
    "memory.total.1": "With 1 disc: {bytes} bytes",
    "memory.method": "The bars show n from 1 to 10. Sizes are measured in this Python with sys.getsizeof.",
    "ask.start": "Step forward, and you will be asked what comes next.",
    "ask.calling": "This line makes a smaller call. Think what its arguments will be, then step forward.",
    "ask.move": "Predict: which move comes next?",
    "ask.call": "Predict: what will the next call's arguments be?",
    "ask.resume": "Predict: a call is about to end. Which call resumes?",
    "ask.n": "Predict: `{child}` is about to end. What is `n` once it has returned?",
    "ask.result_print": "Predict: what does `{child}` return?",
    "ask.result_list": "Predict: what does `{child}` return?",
    "ask.result_generator": "Predict: this call is about to end. What does `list({child})` return?",
    "ask.ending": "`{call}` is about to end. Think what it gives its caller, then step forward.",
    "ask.give_up": "Show me",
    "answer.right": "Right!",
    "answer.wrong": "Not quite.",
    "answer.skipped": "Here is the answer.",
    "answer.score": "You got {right} of {asked} right.",
    "why.move": "`{call}` moves its largest disc from its origin, peg {source}, to its goal, peg {target}.",
    "why.park": "`{call}` parks the n − 1 discs above on peg {spare}, its spare. That is the job of `{child}`.",
    "why.bring": "`{call}` brings the n − 1 discs from peg {spare} to peg {target}. That is the job of `{child}`.",
    "why.n": "Each call has its own `n`. That of `{call}` was {disc} all along.",
    "why.result_print": "Printing is not returning. With no value after a `return`, `{child}` returns `None`.",
    "why.result_list": "`{child}` returns the list of all its moves: `{value}`.",
    "why.result_generator": "`{child}` returns a generator, and `list` gathers all that it yields: `{value}`.",
    "why.resume": "`{call}` made that call, and was waiting for it at line {line}.",
    "step.moved": "The caller has moved disc {disc}.",
}
