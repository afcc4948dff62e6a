import errno
import io
import os
import random
import struct
import tracemalloc
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from autograder.errors import MachineFault, Ungradable
from autograder.submission.files import limits
from autograder.submission.files.search import find_submissions
from tests.classroom.lms.downloads import write_folder, write_zip, zipped
from tests.submission.samples import WAR, WORK, notebook

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def patched(data, offset, form, value):
    """A zip with one field of its first index record overwritten."""
    data = bytearray(data)
    struct.pack_into(form, data, data.index(b"PK\x01\x02") + offset, value)
    return bytes(data)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"war.py": WORK + "#" * limits.CODE_BYTES}, "larger than the limit of 1 MB"),
        ({"war.ipynb": notebook(WORK + "#" * limits.CODE_BYTES)}, "more code than the limit"),
        ({"a.zip": patched(zipped({"war.py": WORK}), 24, "<I", 4_000_000_000)}, "limit of 1 MB"),
        ({"a.zip": patched(zipped({"b.zip": "x"}), 24, "<I", 4_000_000_000)}, "limit of 250 MB"),
        ({"a.zip": patched(zipped({"war.py": WORK}), 8, "<H", 1)}, "needs a password"),
        ({"a.zip": patched(zipped({"war.py": WORK}), 10, "<H", 9)}, "cannot unpack"),
        ({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": ""})})})}, "3 zips"),
        ({"a.zip": zipped({"a/" * 5000 + "war.py": WORK})}, "30 folders"),
    ],
    ids=range(8),
)
def test_past_a_limit_the_limit_is_named(find, files, cause):
    with pytest.raises(Ungradable, match=cause):
        find(files)


@pytest.mark.parametrize(
    ("limit", "count", "cause"),
    [
        ("ENTRIES", 11, "more files than the limit of 10"),
        ("ZIP_ENTRIES", 11, "more entries than the limit of 10"),
        ("ZIP_ENTRIES", 200, "more entries than the limit of 10"),
    ],
)
def test_too_many_entries_are_refused(find, monkeypatch, limit, count, cause):
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(Ungradable, match=cause):
        find({"a.zip": zipped({f"{number}.py": WORK for number in range(count)})})


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
def test_a_bomb_that_lies_about_its_size_is_not_unpacked(find, method):
    bomb = patched(zipped({"war.py": bytes(20_000_000)}, method), 24, "<I", 100)
    tracemalloc.start()
    try:
        with pytest.raises(Ungradable, match="corrupt"):
            find({"a.zip": bomb})
        assert tracemalloc.get_traced_memory()[1] < 15_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_every_packing_method_that_python_knows_is_read(find, method):
    assert find({"a.zip": zipped({"war.py": WORK}, method)}).source == WORK


def test_a_zip_with_a_whole_virtual_environment_is_ordinary_work(find):
    packages = {f"hw/venv/lib/site-packages/p{n}/war.py": "" for n in range(limits.ENTRIES + 1)}
    found = find({"hw.zip": zipped(packages | {"hw/war.py": WORK}, zipfile.ZIP_STORED)})
    assert (found.source, found.rivals) == (WORK, [])


def test_names_that_climb_out_of_a_zip_write_nothing(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"../../war.py": WORK, f"{tmp_path}/out.py": "x"})
    assert find_submissions(path, [WAR])[0].source == WORK
    assert list(tmp_path.iterdir()) == [path]


def test_a_zip_damaged_anywhere_gives_the_file_or_a_message(find):
    data, rng, sources = zipped({"hw/war.py": WORK}), random.Random(0), set()
    for spot in range(len(data)):
        with suppress(Ungradable):
            damaged = data[:spot] + rng.randbytes(1) + data[spot + 1 :]
            sources.add(find({"a.zip": damaged}).source)
    assert sources == {WORK}


@posix_only
def test_no_link_is_followed_out_of_a_submission(tmp_path, find):
    outside = write_folder(tmp_path / "outside", {"war.py": WORK})
    (write_folder(tmp_path / "work", {}) / "folder").symlink_to(outside)
    (tmp_path / "work/war.py").symlink_to(outside / "war.py")
    with pytest.raises(Ungradable, match="war.py is a symbolic link"):
        find({})
    (tmp_path / "work/helpers.py").symlink_to(outside / "war.py")
    assert find({"hw.py": "import helpers\n" + WORK}).siblings == {}


def test_a_link_in_a_zip_is_not_a_program(find):
    link, buffer = zipfile.ZipInfo("war.py"), io.BytesIO()
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(link, "../solution/war.py")
    with pytest.raises(Ungradable, match="symbolic link"):
        find({"a.zip": buffer.getvalue()})


@posix_only
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "war.py")
    for path in (tmp_path, tmp_path / "war.py"):
        with pytest.raises(Ungradable, match="is a pipe"):
            find_submissions(path, [WAR])


def test_dense_code_is_refused_before_it_is_parsed(find):
    with pytest.raises(Ungradable, match="100,000 words and signs"):
        find({"war.py": WORK + "x = [" + "a," * 60_000 + "]\n"})
    assert find({"war.py": WORK + "# a, b, c, d\n" * 60_000}).file == "war.py"


@pytest.mark.parametrize("reading", ["read_bytes", "iterdir"])
def test_a_lack_of_descriptors_is_not_the_students_problem(find, monkeypatch, reading):
    def fail(_):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(Path, reading, fail)
    with pytest.raises(MachineFault, match="Too many open files"):
        find({"war.py": WORK})
