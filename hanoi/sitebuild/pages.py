"""The page, twice from one template: hosted, and as one file with its assets inside."""

import base64
import hashlib
import json
from dataclasses import dataclass

from hanoi.sitebuild.assets import asset
from hanoi.sitebuild.tools import RUNTIME, BuildError

# Scripts arrive as checked bytes and run from blob: URLs. PyScript needs eval. The students'
# worker starts from a data: URL, and inherits this policy.
POLICY = (
    "default-src 'none'; script-src 'sha256-{boot}' blob: 'unsafe-eval'; "
    "style-src 'unsafe-inline'; img-src 'self' blob: data:; connect-src 'self' blob: data:; "
    "worker-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def base64_of(data: bytes) -> str:
    return base64.b64encode(data).decode()


@dataclass(frozen=True)
class HtmlPage:
    html: str
    css: str
    early: str
    boot: str
    version: str

    def hosted(self, files: dict[str, bytes]) -> bytes:
        assets = {name: asset(name, content) for name, content in files.items()}
        return self._filled(
            {"edition": "hosted", "assets": {name: a._asdict() for name, a in assets.items()}},
            head=f'<link rel="manifest" href="{assets["manifest.json"].url}">\n'
            f'<link rel="apple-touch-icon" href="{assets["icon-192.png"].url}">',
            licences=f'href="{assets["licences.txt"].url}" target="_blank"',
        )

    def one_file(self, files: dict[str, bytes], licences: bytes) -> bytes:
        embedded = (
            f'<script type="application/gzip" id="{name}">{base64_of(data)}</script>'
            for name, data in files.items()
        )
        return self._filled(
            {"edition": "file", "assets": {name: {"size": len(files[name])} for name in files}},
            licences=f'download="licences.txt" href="data:text/plain;base64,{base64_of(licences)}"',
            tail="\n".join([*embedded, '<template id="end-of-assets"></template>']),
        )

    def _filled(
        self, release: dict[str, object], *, licences: str, head: str = "", tail: str = ""
    ) -> bytes:
        policy = POLICY.format(boot=base64_of(hashlib.sha256(self.boot.encode()).digest()))
        icon = base64_of((RUNTIME / "icons" / "icon.svg").read_bytes())
        described = json.dumps({"version": self.version, **release})
        slots = {
            # A policy governs only what follows it. See early.js for why that comes before.
            "head": f"<script>{self.early}</script>\n"
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
            f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">\n'
            f"{head}\n<style>{self.css}</style>",
            "licences": f'<a id="licences" {licences}>licences.txt</a>',
            "scripts": f'<script type="application/json" id="release">{described}</script>\n'
            f"<script>{self.boot}</script>\n{tail}",
        }
        html = self.html
        for name, content in slots.items():
            if f"<!-- {name} -->" not in html:
                raise BuildError(f"site/index.html has no <!-- {name} -->")
            html = html.replace(f"<!-- {name} -->", content, 1)
        return html.encode()
