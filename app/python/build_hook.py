"""Builds the programs, and puts them in the wheel with all that they load."""

import os
import platform
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # pip hides itself from a build through PYTHONPATH, but scripts/install-arrow needs the system's.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        environment |= {"PATH": "/usr/bin:/bin:" + os.environ["PATH"], "GRAPHVEIL_NO_APT": "1"}
        subprocess.run([Path(self.root, "scripts/build-bundle")], env=environment, check=True)
        (bundle,) = Path(self.root, "build/bundle").iterdir()
        build_data["force_include"][str(bundle)] = "graphveil_programs/bundle"
        build_data["pure_python"] = False
        # The bundle needs only the C library that it was built with, and nothing of Python's.
        build_data["tag"] = f"py3-none-manylinux_{platform.libc_ver()[1].replace('.', '_')}_{platform.machine()}"
