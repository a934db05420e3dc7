"""Hatch's hook that builds the front end into the wheel, so an installed site needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildFrontend(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)  # Hatch loads this file alone, not as part of its package.
        from config.setup import catalogues, ui_build

        ui_build.build(Path(self.root))
        catalogues.build(Path(self.root))
