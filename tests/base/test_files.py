import os

import pytest
from support import python, refused

from aclsim._base.files import whole_file, write_text


def test_a_file_is_replaced_through_its_link_and_keeps_its_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_text(link, "né")
    assert link.is_symlink() and real.read_bytes() == b"n\xc3\xa9"
    assert real.stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir(tmp_path)) == ["link", "real"]


def test_an_interrupted_write_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), whole_file(tmp_path / "out") as file:
        file.write(b"half")
        assert not (tmp_path / "out").exists()
        raise KeyboardInterrupt
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "not a regular file"),
        ("missing/out", "No such file"),
        ("a\0b", "null character"),
        ("n" * 300, "too long"),
    ],
)
def test_a_bad_name_is_an_error(tmp_path, name, cause):
    with refused(100003, "cannot write", cause):
        write_text(f"{tmp_path}/{name}", "text")
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("count", [300, 100_000])  # within a stream's buffer, and beyond it
def test_an_array_that_does_not_fit_leaves_the_old_file(tmp_path, count):
    (tmp_path / "out").write_text("old")
    done = python(f"""
        import numpy, resource
        from aclsim._base.files import whole_file
        resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))
        with whole_file({str(tmp_path / "out")!r}) as file:
            numpy.save(file, numpy.ones({count}, "float32"))
    """)
    assert done.returncode == 1 and "File too large" in done.stderr
    assert os.listdir(tmp_path) == ["out"] and (tmp_path / "out").read_text() == "old"


def test_no_file_of_a_block_is_replaced_if_one_does_not_fit(tmp_path):
    done = python(f"""
        import resource
        from aclsim._base.files import whole_file
        resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))
        with whole_file("{tmp_path}/large") as large, whole_file("{tmp_path}/small") as small:
            large.write(bytes(600)), small.write(bytes(6))
    """)
    assert "File too large" in done.stderr and os.listdir(tmp_path) == []
