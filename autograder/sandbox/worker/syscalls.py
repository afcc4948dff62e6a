"""A seccomp filter for what Landlock leaves open: sockets, new processes, signals, file modes.

It lists what a Python program that computes and reads files needs. Anything else fails with
"Permission denied".
"""

import errno
import struct

_ALLOWED = {  # name: (x86_64, aarch64)
    "read": (0, 63), "write": (1, 64), "close": (3, 57), "stat": (4, None),
    "fstat": (5, 80), "lstat": (6, None), "poll": (7, None), "lseek": (8, 62), "mmap": (9, 222),
    "mprotect": (10, 226), "munmap": (11, 215), "brk": (12, 214), "rt_sigaction": (13, 134),
    "rt_sigprocmask": (14, 135), "rt_sigreturn": (15, 139), "pread64": (17, 67),
    "pwrite64": (18, 68), "readv": (19, 65), "writev": (20, 66), "access": (21, None),
    "select": (23, None), "sched_yield": (24, 124), "mremap": (25, 216), "madvise": (28, 233),
    "dup": (32, 23), "dup2": (33, None), "getpid": (39, 172), "exit": (60, 93), "uname": (63, 160),
    "fsync": (74, 82), "ftruncate": (77, 46), "getcwd": (79, 17), "chdir": (80, 49),
    "rename": (82, None), "mkdir": (83, None), "rmdir": (84, None), "unlink": (87, None),
    "readlink": (89, None), "gettimeofday": (96, 169), "getrusage": (98, 165), "times": (100, 153),
    "getuid": (102, 174), "getgid": (104, 176), "geteuid": (107, 175), "getegid": (108, 177),
    "getppid": (110, 173), "sigaltstack": (131, 132), "gettid": (186, 178), "futex": (202, 98),
    "sched_getaffinity": (204, 123), "getdents64": (217, 61), "restart_syscall": (219, 128),
    "clock_gettime": (228, 113), "clock_getres": (229, 114), "clock_nanosleep": (230, 115),
    "exit_group": (231, 94), "mkdirat": (258, 34), "newfstatat": (262, 79),
    "unlinkat": (263, 35), "renameat": (264, 38), "readlinkat": (267, 78), "faccessat": (269, 48),
    "pselect6": (270, 72), "ppoll": (271, 73), "set_robust_list": (273, 99), "dup3": (292, 24),
    "getrandom": (318, 278), "statx": (332, 291), "rseq": (334, 293), "faccessat2": (439, 439),
}  # fmt: skip
_CLONE, _FCNTL, _CLONE3 = (56, 220), (72, 25), 435
_OPEN, _OPENAT = (2, None), (257, 56)
_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

_LOAD, _IF_EQUAL, _IF_ABOVE, _IF_ANY_BIT, _AND, _RETURN = 0x20, 0x15, 0x25, 0x45, 0x54, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT, _SECOND_ARGUMENT, _THIRD_ARGUMENT = 0, 4, 16, 24, 32
_ALLOW, _FAIL_WITH = 0x7FFF0000, 0x00050000
_CLONE_THREAD, _F_SETFL, _F_DUPFD_CLOEXEC = 0x10000, 4, 1030
_O_TRUNC, _ACCESS_MODE = 0o1000, 3


def filter_for(machine: str) -> bytes | None:
    """The filter as classic BPF, or None on a processor whose numbers are not listed."""
    if machine not in _MACHINES:
        return None
    column, architecture = _MACHINES[machine]
    allow, deny = _op(_RETURN, _ALLOW), _op(_RETURN, _FAIL_WITH | errno.EACCES)
    numbers = [number for pair in _ALLOWED.values() if (number := pair[column]) is not None]
    program = [_op(_LOAD, _ARCHITECTURE), _op(_IF_EQUAL, architecture, 1, 0), deny]
    program += [_op(_LOAD, _NUMBER)]
    program += [_op(_IF_EQUAL, n, len(numbers) - at, 0) for at, n in enumerate(numbers)]
    program += [_op(_IF_EQUAL, _CLONE3, 1, 2), allow]
    # clone3's flags are out of a filter's sight; "not implemented" makes libc use clone.
    program += [_op(_RETURN, _FAIL_WITH | errno.ENOSYS)]
    program += [_op(_IF_EQUAL, _CLONE[column], 0, 4), _op(_LOAD, _FIRST_ARGUMENT)]
    program += [_op(_IF_ANY_BIT, _CLONE_THREAD, 0, 1), allow, deny]
    # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
    for number, flags in (_OPEN[column], _SECOND_ARGUMENT), (_OPENAT[column], _THIRD_ARGUMENT):
        if number is not None:
            program += [_op(_IF_EQUAL, number, 0, 6), _op(_LOAD, flags)]
            program += [_op(_AND, _O_TRUNC | _ACCESS_MODE), _op(_IF_EQUAL, _O_TRUNC, 2, 0)]
            program += [_op(_IF_EQUAL, _O_TRUNC | _ACCESS_MODE, 1, 0), allow, deny]
    # fcntl's later commands can take locks and aim signals at other processes.
    program += [_op(_IF_EQUAL, _FCNTL[column], 0, 4), _op(_LOAD, _SECOND_ARGUMENT)]
    program += [_op(_IF_EQUAL, _F_DUPFD_CLOEXEC, 1, 0), _op(_IF_ABOVE, _F_SETFL, 1, 0), allow, deny]
    return b"".join(program)


def _op(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)
