"""Takes the place of Pyodide's installer of packages, whose imports are slow.

We install none. This is all that Pyodide asks of it as it starts.
"""

from pathlib import Path
from site import getsitepackages

# Pyodide makes a snapshot only if Python holds the JavaScript objects that it usually does.
from pyodide_js import loadedPackages  # noqa: F401

SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages():
    """There are none."""
