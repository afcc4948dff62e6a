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
    """The next message. Raises EOFError if the other side is gone or is talking nonsense."""
    size = int.from_bytes(stream.read(4), "big")
    if not 0 < size <= MOST_BYTES:
        raise EOFError
    data = stream.read(size)
    if len(data) < size:
        raise EOFError
    return data
