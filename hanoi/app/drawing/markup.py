"""Markup in which text stays text: a plain `str` is always escaped."""

from collections.abc import Iterable
from functools import cache


class Html(str):
    """Text that is markup already."""

    __slots__ = ()  # With no dictionary of its own, it is quicker to make.


Screen = dict[str, str | bool]
"""What the page shows. "id" is an element's content, "id@name" an attribute, "id.value" a value."""


def escape(text: str) -> str:
    if isinstance(text, Html):
        return text
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def join(parts: Iterable[str]) -> Html:
    return Html("".join(map(escape, parts)))


def tag(name: str, /, *children: str, **attributes: object) -> Html:
    """An element. `tag("p.big", "Hi", data_x=1)` is `<p class="big" data-x="1">Hi</p>`."""
    opening, closing = _ends(name)
    for key, value in attributes.items():
        opening += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"{opening}>{''.join([escape(child) for child in children])}{closing}")


@cache
def _ends(name: str) -> tuple[str, str]:
    """An element's opening tag, still without its ">", and its closing tag if it has one."""
    name, _, classes = name.partition(".")
    opening = f'<{name} class="{classes.replace(".", " ")}"' if classes else f"<{name}"
    return opening, "" if name in ("img", "input") else f"</{name}>"


def button(name: str, action: str, value: object, /, *children: str, **attributes: object) -> Html:
    """A button of the given classes that performs an action."""
    return tag(f"button.{name}", *children, data_action=action, data_value=value, **attributes)


def options(labels: Iterable[tuple[object, str]], chosen: object) -> Html:
    """The options of a select, from (value, label) pairs."""
    return join(
        tag("option", label, value=value, **({"selected": ""} if value == chosen else {}))
        for value, label in labels
    )


def rich(text: str) -> Html:
    """A sentence, with whatever it has in backticks set as code."""
    return join(tag("code", part) if i % 2 else part for i, part in enumerate(text.split("`")))


def mark_chosen(attribute: str, name: str, choices: Iterable[str], chosen: str) -> Screen:
    """Mark one of the buttons whose ids are "name-choice"."""
    return {f"{name}-{choice}@{attribute}": str(choice == chosen).lower() for choice in choices}


def disabled(is_disabled: bool, *ids: str) -> Screen:
    """Grey buttons out, or not. Unlike `disabled` in HTML, this lets them keep the focus."""
    return {f"{name}@aria-disabled": str(is_disabled).lower() for name in ids}
