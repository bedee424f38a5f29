"""Watch."""

TEXT = {
    "watch.start": "Take {count} discs from peg {source} to peg {target}: one at a time, and never onto a smaller one.",
    "watch.start.1": "Take the disc from peg {source} to peg {target}.",
    "watch.racing": "{speed} moves a second. Pause to read them.",
    "watch.solved": "Solved!",
    "watch.total": "{count} moves",
    "watch.total.1": "1 move",
    "watch.python": "Python",
    "watch.copy": "Copy for a notebook",
    "watch.returns": (
        "One list for each peg, bottom disc first. Lists count the discs from 0, so "
        "the picture now does too."
    ),
    "watch.install": "The notebook needs the package: run “pip install .” in a copy of this project.",
    "time.seconds": "{count} seconds, at one move a second.",
    "time.seconds.1": "1 second, at one move a second.",
    "time.minutes": "About {count} minutes, at one move a second.",
    "time.hours": "About {count} hours, at one move a second.",
    "time.days": "About {count} days, at one move a second.",
    "time.years": "About {count} years, at one move a second.",
}
