"""A report as HTML that stands alone, for a notebook and for a student's feedback."""

from html import escape
from urllib.parse import quote

from . import pictures
from .facts import Report
from .sentences import explain, judge_words


def explanation_html(report: Report, lang: str) -> str:
    words = explain(report, lang, in_terminal=True)
    figures = (
        f"<figure><figcaption>{judge_words(lang)(f'picture.{caption}')}</figcaption>"
        f'<img alt="" width="320" src="data:image/svg+xml,{quote(picture)}"></figure>'
        for caption, picture in drawn(report).items()
        if picture
    )
    paragraphs = (f"<p>{with_code(text)}</p>" for _, text in words.paragraphs())
    return f"<h4>{words.title}</h4>{''.join(paragraphs)}{''.join(figures)}"


def with_code(text: str) -> str:
    parts = escape(text).split("`")
    return "".join(f"<code>{part}</code>" if i % 2 else part for i, part in enumerate(parts))


def drawn(report: Report) -> dict[str, str]:
    """What she gave beside what was wanted, or else where her moves leave the discs."""
    compared, replay = report.comparison, report.replay
    if compared and compared.wanted.picture:
        return {"given": compared.given.picture, "wanted": compared.wanted.picture}
    if replay:
        picture = pictures.of_board(replay.end(), replay.illegal, replay.labels)
        return {"illegal" if replay.illegal else "end": picture}
    return {}
