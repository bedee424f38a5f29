import json

from hanoi.sitebuild.licences import licences
from hanoi.sitebuild.tools import PACKAGES


def test_a_package_with_no_licence_file_gets_its_licences_terms():
    text = licences(["node_modules/codedent"]).decode()
    assert "Copyright (c) Andrea Giammarchi\n\nPermission to use, copy, modify" in text


def test_the_notices_are_for_the_python_that_is_shipped():
    """After an upgrade, compare cpython.txt with Doc/license.rst in the new version."""
    version = json.loads((PACKAGES / "pyodide/pyodide-lock.json").read_bytes())["info"]["python"]
    text = licences([]).decode()
    assert f"CPython {version.rpartition('.')[0]}:" in text
    assert all(name in text for name in ("MiniLZ4", "mimalloc", "Zstandard bindings"))


def test_a_wheels_licence_is_shipped():
    text = licences([]).decode()
    assert "\ncharset-normalizer 3." in text and "TAHRI Ahmed R." in text
    assert "\nxlsxwriter 3." in text.lower() and "John McNamara" in text
