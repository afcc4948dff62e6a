"""Messages between the grader and a worker: a length, then that many bytes.

Requests are marshalled, since they carry compiled code. A reply is a line of JSON, since student
code could have written it, and then all that the call printed.
"""

from typing import IO

MOST_BYTES = 64_000_000


def send(stream: IO[bytes], data: bytes) -> None:
    stream.write(len(data).to_bytes(4, "big") + data)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes:
    """The next message. Raises EOFError if the other side is gone, and ValueError for nonsense."""
    size = int.from_bytes(_read(stream, 4), "big")
    if size > MOST_BYTES:
        raise ValueError(f"a message of {size} bytes")
    return _read(stream, size)


def _read(stream: IO[bytes], size: int) -> bytes:
    data = stream.read(size)
    if len(data) < size:
        raise EOFError
    return data
