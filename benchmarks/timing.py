"""Running a command, and measuring its time and memory."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Timing:
    seconds: float
    output: str
    total_mb: float = 0
    """The most that the command and its descendants held at once."""
    largest_mb: float = 0
    """The most that one of them held."""


def command(name: str) -> str:
    found = shutil.which(
        name, path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    )
    return found or sys.exit(f"{name} is not installed. `make benchmark` installs it.")


def run(
    arguments: Sequence[str | Path], folder: Path, sample_seconds: float | None = None
) -> Timing:
    """Memory is measured only with `sample_seconds`, since looking takes time."""
    total = largest = 0
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(arguments, cwd=folder, stdout=output, stderr=errors)
        while process.returncode is None:
            try:
                process.wait(sample_seconds)
            except subprocess.TimeoutExpired:
                sizes = _sizes(process.pid)
                total, largest = max(total, sum(sizes)), max(largest, *sizes)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{arguments[0]} failed:\n{output.read()}{errors.read()}")
        return Timing(seconds, output.read(), total / 2**20, largest / 2**20)


def _sizes(pid: int) -> list[int]:
    sizes = [0]
    with suppress(psutil.Error):
        for process in [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]:
            with suppress(psutil.Error):
                sizes.append(process.memory_info().rss)
    return sizes
