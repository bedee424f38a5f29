"""Remembers the methods that `dataclass` and `namedtuple` write as text and then compile.

Compiling them would be a tenth of the page's start, so the build imports our package once and ships
what was remembered. Code is found by its whole text: any other class is compiled as usual.
"""

import collections
import dataclasses
import marshal

CODE = marshal.loads(__loader__.get_data("precompiled.marshal"))


def remembering(run):
    """Like `run`, which is `exec` or `eval`, but it compiles each text only once."""

    def run_text(text, *namespaces):
        if text not in CODE:
            CODE[text] = compile(text, "<string>", run.__name__)
        return run(CODE[text], *namespaces)

    return run_text


# A module's own names are found before the built-in ones.
collections.eval = remembering(eval)
dataclasses.exec = remembering(exec)
