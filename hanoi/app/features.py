"""The features that the page starts with, and the way to those that load late."""

from functools import cached_property
from typing import TYPE_CHECKING

from . import sitting
from .path import progress
from .play import actions as play
from .shell import actions as shell
from .shell.app import App
from .understand import actions as understand
from .watch import actions as watch

if TYPE_CHECKING:
    from .late_features import LateFeatures


class Features:
    """Installs the features in an app, and holds the parts of them that `browser/` calls."""

    def __init__(self, app: App) -> None:
        self.app = app
        shell.install(app)
        watch.install(app)
        play.install(app)
        understand.install(app)
        self.progress = progress.install(app)
        self.sitting = sitting.install(app, self.progress)
        app.install_rest = lambda: self.late

    @cached_property
    def late(self) -> "LateFeatures":
        """For use once `App.load_rest` has finished."""
        from .late_features import LateFeatures

        return LateFeatures(self.app, self.progress, self.sitting)
