"""Which judge the page has. A stored report counts only if it came from the same one."""

JUDGE_VERSION = "unbuilt"
"""The build puts a hash of the judge here: see `sitebuild/judge_version.py`."""
