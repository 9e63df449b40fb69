import re
import sys
import textwrap

from support import python, run


def run_tests(tmp_path, source, *flags):
    (tmp_path / "test_theirs.py").write_text(textwrap.dedent(source))
    return run([sys.executable, "-m", "pytest", tmp_path, "-rA", "--strict-markers", *flags]).stdout


def test_the_fixture(tmp_path):
    report = run_tests(
        tmp_path,
        """
        import aclsim, pytest
        from aclsim import acl
        kept = []

        @pytest.fixture(scope="module")
        def wide():
            return aclsim.zeros(4)

        @pytest.fixture
        def narrow(aclsim_device):
            return aclsim.zeros(4)

        def test_right(wide, narrow, aclsim_device):
            aclsim.configure(soc="Ascend910A", fault="alloc:9")
            aclsim.log1p(wide, out=narrow)

        def test_swallowed(aclsim_device):
            with pytest.raises(aclsim.AclError):
                aclsim.log1p(aclsim.empty(4))

        def test_expected(aclsim_device):
            test_swallowed(aclsim_device)
            assert aclsim_device.findings.pop().kind == "uninitialized-read"

        def test_plain_failure(aclsim_device):
            x = aclsim.zeros(4)
            assert x.size == 5

        def test_kept(aclsim_device):
            kept.append(aclsim.zeros(4))

        def test_pyacl_leak(aclsim_device):
            assert acl.init() == acl.rt.set_device(0) == acl.rt.malloc(8, 0)[1] == 0

        def test_clean_again(aclsim_device):
            assert acl.init() == 0 and acl.rt.get_device()[1] == 107002
            assert (aclsim_device.soc, aclsim.settings().fault) == ("Ascend910B3", None)

        @pytest.mark.aclsim_soc("Ascend310P3", "Ascend910B4")
        def test_bfloat16(aclsim_device):
            aclsim.log1p(aclsim.zeros(1, "bfloat16"))

        def test_without():
            assert aclsim.settings().sanitize == "warn"
        """,
    )
    assert sorted(re.findall(r"^(FAILED|ERROR) \S+::(\S+)", report, re.M)) == [
        ("ERROR", "test_kept"),
        ("ERROR", "test_pyacl_leak"),
        ("FAILED", "test_bfloat16[Ascend310P3]"),
        ("FAILED", "test_plain_failure"),
        ("FAILED", "test_swallowed"),
    ], report
    assert "7 passed" in report and "[leak] 1 allocation(s) (16 bytes) made at" in report


def test_other_suites_load_nothing(tmp_path):
    source = """
        import sys
        def test_modules():
            assert {m for m in sys.modules if "aclsim." in m} == {"aclsim._pytest"}
    """
    assert "1 passed" in run_tests(tmp_path, source)


def test_importing_before_pytest_starts_is_silent(tmp_path):
    (tmp_path / "test_theirs.py").write_text("def test_device(aclsim_device): pass")
    start = "import aclsim, pytest, sys; sys.exit(pytest.main(sys.argv[1:]))"
    report = run([sys.executable, "-c", start, tmp_path]).stdout
    assert "1 passed" in report and "warning" not in report, report


def test_the_plugin_loads_with_what_old_pytests_have():
    """pytest 6.2 has no stash and few public classes; pluggy 0.13 has four options for a hook."""
    done = python("""
        import pytest, sys, types

        def hookimpl(hookwrapper=False, optionalhook=False, tryfirst=False, trylast=False):
            return lambda function: function

        old = {name: getattr(pytest, name) for name in ("fixture", "fail")}
        sys.modules["pytest"] = types.SimpleNamespace(hookimpl=hookimpl, **old)
        import aclsim._pytest
    """)
    assert done.returncode == 0, done.stderr
