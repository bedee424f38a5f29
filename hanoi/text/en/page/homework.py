"""The form that sets homework."""

TEXT = {
    "homework.title": "Set homework",
    "homework.guide": "Guide to homework",
    "homework.choice": "What to set",
    "homework.own": "A task of your own",
    "homework.her_file": "Your own Python file",
    "homework.example": "Start from: {name}",
    "homework.moves": "Allowed moves, from peg to peg",
    "homework.statement": "Your own statement, if you want one",
    "homework.text": "The task: statement, examples and your solution",
    "homework.skeleton": (
        '"""Doubles\n\nWrite `double(n)`, which returns twice n.\n\n>>> double(4)\n8\n"""\n\n'
        "def double(n):\n    return 2 * n  # SOLUTION\n"
    ),
    "homework.open": "Open a file",
    "homework.save": "Save it, to mark with",
    "homework.only": "Only this task, with no way to the solution",
    "homework.empty": "Paste your task here, open its file, or start from one in the list.",
    "homework.too_large": "This text is larger than the limit of {most} bytes.",
    "homework.cut_off": "With these moves, no disc can get from peg {source} to peg {target}. The exercise asks for every pair of pegs, so allow another move.",
    "homework.long": "This link is too long for a QR code. Paste it into a message or your course page.",
    "homework.save_qr": "Save the QR code",
    "homework.embed": "Code to embed it in a course page",
    "homework.copy": "Copy",
    "homework.try": "Open it as a student",
    "homework.replace": "Put {name} in place of the task that is in the form?",
    "homework.functions": "Students write",
    "homework.recursive": "must be recursive",
    "homework.marker": "# recursive",
    "homework.checking": "Running your solution…",
    "homework.no_solution": "It has no solution, so its examples have not been tried.",
    "homework.passes": "Your solution passes its examples.",
    "homework.fails": "`{call}` gives `{given}`, but the example shows `{wanted}`.",
    "homework.too_much": (
        "`{call}` goes past our limits of time, depth or memory, so it can't be checked."
    ),
    "homework.preview": "What students get",
    "homework.question": "Nothing is left to write in {names}. Students would get your code.",
    "homework.hide": "Hide my solution",
    "homework.approve": "Hand it out as it is",
    "homework.helpers": "Students also get all the code of {names}.",
}
