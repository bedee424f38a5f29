"""The whole build: site/ + hanoi/ + the pinned runtime → a folder to host."""

import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hanoi.app import prerender
from hanoi.sitebuild.assets import asset, gzipped
from hanoi.sitebuild.licences import licences
from hanoi.sitebuild.manifest import manifest_files
from hanoi.sitebuild.pages import HtmlPage
from hanoi.sitebuild.publish import publish
from hanoi.sitebuild.python import python_files
from hanoi.sitebuild.readings import readings_script
from hanoi.sitebuild.scripts import scripts
from hanoi.sitebuild.slips import slips
from hanoi.sitebuild.styles import styles
from hanoi.sitebuild.teaching import guides
from hanoi.sitebuild.template import template
from hanoi.sitebuild.tools import ROOT, SITE, BuildError, Variant, digest, install


def version_of(*parts: bytes) -> str:
    """The project's version, then a hash that changes whenever the site does."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return f"{project['version']}+{digest(*parts)[:7]}"


def build(out: Path, variant: Variant = "fast") -> str:
    """Write the site to `out`, and return its version."""
    markup = template()
    if found := slips(markup):
        raise BuildError("\n".join(found))
    install()
    with ThreadPoolExecutor() as pool:
        python = pool.submit(python_files, variant)
        docs = guides()
        bundles, packages = scripts(variant)
        early, boot = bundles.pop("early.js").decode(), bundles.pop("boot.js").decode()
        service_worker = bundles.pop("service-worker.js")
        plain = python.result() | bundles | {"readings.js": readings_script()}
        program = dict(zip(plain, pool.map(gzipped, plain, plain.values()), strict=True))
    notices = licences(packages)
    files = program | manifest_files() | {"licences.txt": notices}

    css = styles(SITE / "css")

    def page(version: str) -> HtmlPage:
        html = prerender.page(markup, version=version, guides=docs)
        return HtmlPage(html, css, early, boot, version)

    # The hosted page names every asset by its hash, so its own hash covers them all.
    final = page(version_of(page("").hosted(files)))
    site = {asset(name, content).url: content for name, content in files.items()} | {
        "index.html": final.hosted(files),
        "hanoi-offline.html": final.one_file(program, notices),
        "service-worker.js": service_worker,
    }
    publish(site, out)
    return final.version
