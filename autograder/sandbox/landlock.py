"""The Landlock ruleset that says which files a worker may touch."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from autograder.sandbox.faults import raise_if_machine_fault

_SHARED_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib"]
_SYSTEM_FILES = ["/etc/ld.so.cache", "/dev/urandom", "/etc/localtime"]


def make_ruleset(scratch: Path, secrets: list[Path]) -> int | None:
    """A ruleset's descriptor, or None where the system has no Landlock."""
    if sys.platform != "linux":
        return None
    try:
        from py_landlock import AccessFs, LandlockError
        from py_landlock import abi as supported
        from py_landlock import landlock_sys as kernel
    except ImportError:  # the student kit has only pure Python
        return None

    try:
        version = kernel.get_abi_version()
        handled = supported.get_supported_fs(version)
        network, scope = (
            supported.get_supported_net(version),
            supported.get_supported_scope(version),
        )
        ruleset = kernel.create_ruleset(kernel.RulesetAttr(handled, network, scope))
    except LandlockError:
        os.close(os.open(os.devnull, os.O_RDONLY))  # raises if it failed for want of a descriptor
        return None

    def allow(path: Path | str, access: int) -> None:
        try:
            descriptor = os.open(path, os.O_PATH)
        except OSError as error:
            raise_if_machine_fault(error)
            return
        kernel.add_rule(ruleset, kernel.PathBeneathAttr(access & handled, descriptor))
        os.close(descriptor)

    # Installed packages are secret too: the wheel carries the solutions.
    packages = [Path(__file__).parents[1], *map(Path, site.getsitepackages([sys.base_prefix]))]
    hidden = [path.resolve() for path in (*secrets, *packages)]
    for folder in _python_folders():
        allow(folder, AccessFs.READ_DIR)
        for path in _all_but(folder, hidden):
            allow(path, AccessFs.READ_FILE)
    for file in [*_SYSTEM_FILES, *(sysconfig.get_config_var("TZPATH") or "").split(os.pathsep)]:
        allow(file, AccessFs.READ_FILE)
    write = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
    allow(os.devnull, write)
    make = AccessFs.MAKE_REG | AccessFs.MAKE_DIR | AccessFs.REMOVE_FILE | AccessFs.REMOVE_DIR
    allow(scratch, write | make | AccessFs.READ_DIR | AccessFs.REFER)
    return ruleset


def _python_folders() -> set[Path]:
    """The standard library, and the shared libraries that its modules load."""
    names = [sysconfig.get_path("stdlib"), f"{sys.base_exec_prefix}/lib", *_SHARED_LIBRARIES]
    folders = {Path(name).resolve() for name in names if os.path.isdir(name)}
    return {folder for folder in folders if folders.isdisjoint(folder.parents)}


def _all_but(folder: Path, hidden: list[Path]) -> Iterator[Path | str]:
    """Paths that cover `folder` without what is hidden inside it: Landlock has no "except"."""
    inside = [path for path in hidden if path.is_relative_to(folder) and path.exists()]
    if not inside:
        yield folder
    elif folder not in inside:
        detours = {path.relative_to(folder).parts[0] for path in inside}
        for entry in os.scandir(folder):
            if entry.name in detours:
                yield from _all_but(Path(entry.path), inside)
            elif not entry.is_symlink():
                yield entry.path
