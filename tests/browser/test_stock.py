"""The build with no speed patches, from which an upgrade of Pyodide begins."""

import subprocess
import sys

from playwright.sync_api import expect

from hanoi.sitebuild.tools import ROOT
from tests.browser import harness
from tests.browser.driving import RIGHT, run, verdict

PATCHES_IMPORTED = "import sys; len({'sitecustomize', 'precompiled'} & sys.modules.keys())"


def test_the_stock_build_starts_and_judges_a_program(guarded, tmp_path):
    subprocess.run([sys.executable, ROOT / "build.py", "--stock", "--out", tmp_path], check=True)
    with harness.serve(tmp_path) as host, guarded(host.url, service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url + "#view=write&exercise=none")
        harness.wait_until_ready(page)
        assert page.evaluate("code => pyodide.runPython(code)", PATCHES_IMPORTED) == 0
        assert page.evaluate("Object.keys(pyodide._module).length") > 3000  # No export is dropped.
        run(page, RIGHT)
        expect(verdict(page)).to_have_attribute("data-verdict", "optimal")
