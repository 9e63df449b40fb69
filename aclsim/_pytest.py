"""The pytest plugin. It loads nothing of aclsim until a test asks for the fixture.

Every suite in the environment loads it, so it uses only what pytest 6.2 and pluggy 0.13 have.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import pytest

_MARK = "aclsim_soc"
_stretches: dict[pytest.Item, Any] = {}  # of the tests that hold the fixture now


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{_MARK}(*names): run with aclsim_device on each SoC")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if mark := metafunc.definition.get_closest_marker(_MARK):
        if not mark.args or "aclsim_device" not in metafunc.fixturenames:
            pytest.fail(
                f"{metafunc.definition.name}: {_MARK} needs SoC names, such as 'Ascend910B3', and "
                "a test that takes the aclsim_device fixture.",
                pytrace=False,
            )
        names = [name for each in mark.args for name in ([each] if isinstance(each, str) else each)]
        metafunc.parametrize("aclsim_device", names, indirect=True)


def _fail_on(findings: list[Any]) -> None:
    texts = [str(finding) for finding in findings]
    findings.clear()
    if texts:
        pytest.fail("\n".join(texts), pytrace=False)


@pytest.fixture
def aclsim_device(request: pytest.FixtureRequest) -> Iterator[Any]:
    """A clean device in error mode. A finding or a leak fails the test.

    `.soc` is its SoC. `.findings` is the list so far: clear it after one that the test expects.
    """
    from ._clean_device import clean_device

    with clean_device(getattr(request, "param", None)) as stretch:
        stretch.stopped = True  # until the test returns: what a traceback keeps is no leak
        _stretches[request.node] = stretch
        yield stretch.device
        del _stretches[request.node]
        request.node.funcargs.clear()  # pytest would hold other fixtures' tensors a little longer
    _fail_on(stretch.device.findings)


@pytest.hookimpl(trylast=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    """This runs after pytest's own hook, which is the test, and only if that returned."""
    __tracebackhide__ = True
    if stretch := _stretches.get(item):
        stretch.settle()
        _fail_on(stretch.device.findings)
        stretch.stopped = False
