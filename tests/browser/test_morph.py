"""Changing an element's content in place, against the browser's own reading of the same markup."""

import json
import random

import pytest

from hanoi.app.drawing.markup import join, tag

TEXTS = [
    "a",
    "b  c",
    " ",
    "x\ny",
    "<img src=x>",
    "</b>",
    '">',
    "&lt;",
    "&amp;amp;",
    "a > b",
    "→ 🗼",
]
PAINT = "changes => pyodide.pyimport('host').paint(changes)"
IS_AS_PARSED = """markup => {
    const parsed = drawer.cloneNode(false);
    parsed.innerHTML = markup;
    return parsed.isEqualNode(drawer);
}"""


@pytest.fixture
def page(visit_once):
    return visit_once()


def show(page, markup):
    page.evaluate(PAINT, json.dumps([["drawer", markup, True]]))
    assert page.evaluate(IS_AS_PARSED, markup), markup


def any_node(rng, depth):
    if not depth or rng.random() < 0.3:
        return rng.choice(TEXTS)
    headings = ["h2"] if depth == 1 else []  # The parser would not let one hold another.
    name = rng.choice(["div", "div.a", "span", "span.a.b", *headings])
    keys = rng.sample(["title", "aria_label", "data_value"], rng.randrange(3))
    children = [any_node(rng, depth - 1) for _ in range(rng.randrange(4))]
    return tag(name, *children, **{key: rng.choice(["", *TEXTS]) for key in keys})


def test_any_markup_becomes_any_other(page):
    rng = random.Random(1)
    for _ in range(200):
        show(page, join(any_node(rng, 3) for _ in range(rng.randrange(4))))


def test_only_what_differs_is_changed(page):
    show(page, tag("p.a", tag("b", "same", title="same"), tag("i", "old", title="old")))
    page.evaluate("""window.changes = [];
        const all = {subtree: true, childList: true, attributes: true, characterData: true};
        const note = records => changes.push(...records.map(each => each.type));
        new MutationObserver(note).observe(drawer, all);
    """)
    show(page, tag("p.a", tag("b", "same", title="same"), tag("i", "new", title="new")))
    assert page.evaluate("changes") == ["attributes", "characterData"]


def test_what_a_translator_has_rewritten_is_put_right(page):
    show(page, tag("p", "one", tag("b", "two")))
    page.evaluate("drawer.querySelector('b').innerHTML = '<font><font>deux</font></font>'")
    show(page, tag("p", "one", tag("b", "three")))
