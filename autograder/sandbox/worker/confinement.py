"""What a worker gives up before it sees any student code."""

import os
import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource
if sys.platform == "linux":
    import ctypes
    import struct

    from .syscalls import filter_for

    # Made at import, so once in the fork server and not in each worker.
    _libc = ctypes.CDLL(None)
    _call_kernel, _call_prctl = _libc.syscall, _libc.prctl
    _FILTER = filter_for(os.uname().machine) if sys.maxsize > 2**32 else None
    _CODE = ctypes.create_string_buffer(_FILTER or b"")
    _HEADER = ctypes.create_string_buffer(
        struct.pack("HP", len(_FILTER or b"") // 8, ctypes.addressof(_CODE))
    )

NOBODY = 65534
_MOST_FILE_BYTES = 8_000_000
_MOST_OPEN_FILES = 256
_SET_PDEATHSIG, _SET_SECCOMP, _SET_NO_NEW_PRIVS = 1, 22, 38
_SIGKILL, _FILTER_MODE, _LANDLOCK_RESTRICT_SELF = 9, 2, 446


def confine(memory_bytes: int, ruleset: int, may_change_user: bool) -> str:
    """Apply all that this system offers, and return the name of the level that holds.

    `ruleset` is the descriptor of a Landlock ruleset that the grader made, or -1.
    """
    if sys.platform == "win32":
        return "none"
    for limit, most in (
        (resource.RLIMIT_AS, memory_bytes),
        (resource.RLIMIT_FSIZE, _MOST_FILE_BYTES),
        (resource.RLIMIT_NOFILE, _MOST_OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError, OSError):  # already lower, or not offered
            resource.setrlimit(limit, (most, most))
    if sys.platform != "linux":
        return "limits"
    _prctl(_SET_NO_NEW_PRIVS, 1)
    level = "limits"
    if ruleset >= 0 and _call_kernel(_LANDLOCK_RESTRICT_SELF, ruleset, 0) == 0:
        level = "landlock"
    elif may_change_user and os.geteuid() == 0 and _become_nobody():
        level = "user"
    if ruleset >= 0:
        os.close(ruleset)
    _prctl(_SET_PDEATHSIG, _SIGKILL)  # after the change of user, which clears it
    return level if _filter_system_calls() else f"{level}-unfiltered"


def _prctl(option: int, first: int, second: int = 0) -> bool:
    return bool(_call_prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))) == 0)


def _filter_system_calls() -> bool:
    return _FILTER is not None and _prctl(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(_HEADER))


def _become_nobody() -> bool:
    try:
        os.chown(".", NOBODY, NOBODY)
        _reach_library_through_descriptors()
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    except OSError:
        return False
    return True


def _reach_library_through_descriptors() -> None:
    """Keep imports working when Python lies below a folder that only root may enter."""
    if not os.path.isdir("/proc/self/fd"):
        return
    for paths in (sys.path, *(getattr(m, "__path__", []) for m in list(sys.modules.values()))):
        for index, path in enumerate(paths):
            if os.path.isdir(path) and os.path.realpath(path).startswith(sys.base_prefix):
                paths[index] = f"/proc/self/fd/{os.open(path, os.O_PATH)}"
