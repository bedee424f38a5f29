"""A link to give to others, and the ways in which it can be given."""

from typing import NamedTuple

from ..drawing.markup import tag

QR_LENGTH = 1200  # A code for a longer link is too fine to read off a projector.
THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")


class Address(NamedTuple):
    page: str  # The page's own address, up to its fragment.
    hostname: str
    fragment: str

    @property
    def is_on_disk(self) -> bool:
        return self.page.startswith("file:")

    @property
    def is_local(self) -> bool:
        return self.hostname in THIS_COMPUTER

    @property
    def link(self) -> str:
        """A file's address is of no use on another computer, so there only the fragment is."""
        return self.fragment if self.is_on_disk else self.page + self.fragment

    @property
    def advice(self) -> str:
        """Either "scan", or why there is no QR code."""
        return "disk" if self.is_on_disk else "long" if len(self.link) > QR_LENGTH else "scan"

    def embedded(self, title: str) -> str:
        """The HTML that shows the link inside another page."""
        size = {"width": 800, "height": 600}
        return str(tag("iframe", src=self.link, **size, title=title, allow="clipboard-write"))
