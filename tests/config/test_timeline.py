import json
import os
import sys

import numpy as np
import pytest
from support import command, python, refused

import aclsim
from aclsim._runtime.stream import stream_or_default


def events_of(path, phase):
    return [event for event in json.loads(path.read_text())["traceEvents"] if event["ph"] == phase]


def test_tracks_slices_arrows_and_memory(tmp_path):
    path, first, second, event = (
        tmp_path / "t.json",
        aclsim.Stream(),
        aclsim.Stream(),
        aclsim.Event(),
    )
    with aclsim.trace(path):
        y = aclsim.log1p(aclsim.asarray(np.ones((300, 2000), "f2")), stream=first)
        event.record(first)
        second.wait_event(event)
        aclsim.reduce_sum(y, 0, stream=second)
    aclsim.log1p(aclsim.zeros(1))
    tracks = {e["tid"]: e["args"]["name"] for e in events_of(path, "M") if "thread" in e["name"]}
    slices = {event["name"]: event for event in events_of(path, "X")}
    assert [(name, tracks[event["tid"]]) for name, event in slices.items()] == [
        ("copy host to device", "blocking copies"),
        *((name, stream_or_default(first).name) for name in ("log1p", "record event")),
        *((name, stream_or_default(second).name) for name in ("wait for event", "reduce_sum")),
    ]
    assert slices["reduce_sum"]["args"]["x"] == "float16[300, 2000]"
    assert slices["copy host to device"]["args"]["bytes"] == 1_200_000
    assert slices["reduce_sum"]["ts"] >= slices["log1p"]["ts"] + slices["log1p"]["dur"]
    (start,), (end,) = events_of(path, "s"), events_of(path, "f")
    assert start["id"] == end["id"] and start["ts"] <= end["ts"] and start["tid"] != end["tid"]
    memory = [event["args"]["in use"] for event in events_of(path, "C")]
    assert max(memory) - memory[0] >= 1_200_000


def test_a_long_trace_is_written_as_it_goes_and_names_stay_text(tmp_path):
    path, name = tmp_path / "t.json", 'a"]}\\\n<b>.py'
    with aclsim.trace(path):
        code = compile("for _ in range(9000): aclsim.log1p_(x)", name, "exec")
        exec(code, {"aclsim": aclsim, "x": aclsim.zeros(1)})
        assert len(events_of(path, "X")) > 4000
    assert [event["args"]["site"] for event in events_of(path, "X")[1:]] == [f"{name}:1"] * 9000


def test_run_traces_a_program_to_its_end(tmp_path):
    code = "import aclsim; aclsim.log1p(aclsim.zeros(4))"
    command(
        "run", "--sanitize", "error", "--trace", tmp_path / "%p.json", sys.executable, "-c", code
    )
    (path,) = tmp_path.iterdir()
    assert [event["name"] for event in events_of(path, "X")] == ["fill", "log1p"]


def launch(count):
    x = aclsim.zeros(1)
    for _ in range(count):
        aclsim.log1p_(x)


def with_room_for(size, code):
    return python(
        "import aclsim, resource\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))\n"
        f"def launch(count): x = aclsim.zeros(1); [aclsim.log1p_(x) for _ in range(count)]\n{code}"
    )


def test_a_trace_that_cannot_start_leaves_the_old_file(tmp_path):
    (path := tmp_path / "t.json").write_text("old")
    done = with_room_for(10, f"aclsim.trace({str(path)!r})")
    assert done.returncode == 1 and "Name a file that can be written" in done.stderr
    assert os.listdir(tmp_path) == ["t.json"] and path.read_text() == "old"


@pytest.mark.parametrize("form", ["with aclsim.trace({!r}):", "aclsim.configure(trace={!r});"])
@pytest.mark.parametrize(("size", "batches"), [(1000, 0), (2_000_000, 1)])
def test_a_full_disk_is_an_error_and_leaves_valid_json(tmp_path, form, size, batches):
    path = tmp_path / "t.json"
    done = with_room_for(size, form.format(str(path)) + " launch(20_000)")
    assert done.returncode == 1 and "ends early" in done.stderr, done.stderr
    assert os.listdir(tmp_path) == ["t.json"] and round(len(events_of(path, "X")) / 8192) == batches


def test_lines_for_a_closed_stderr_stay_out_of_the_trace(tmp_path):
    done = python(f"""
        import aclsim, contextlib, os, threading
        os.close(0), os.close(2)
        def complain():
            while True:
                with contextlib.suppress(OSError):
                    os.write(2, b"a line"), os.write(0, b"a line")
                    os._exit(3)
        x = aclsim.log1p(aclsim.empty(4))  # a finding
        aclsim.synchronize()
        threading.Thread(target=complain, daemon=True).start()
        for index in range(20):
            with aclsim.trace(f"{tmp_path}/{{index}}.json"):
                aclsim.log1p(aclsim.empty(4))
    """)
    assert done.returncode == 0
    assert [len(events_of(path, "X")) for path in tmp_path.iterdir()] == [1] * 20


def test_traces_hold_no_descriptor(tmp_path):
    before, blocks = os.listdir("/proc/self/fd"), []
    for index in range(30):
        blocks.append(aclsim.trace(tmp_path / f"{index}.json"))
        with blocks[-1]:
            launch(1)
    assert len(os.listdir("/proc/self/fd")) <= len(before)


def test_a_file_that_another_process_took(tmp_path):
    path = tmp_path / "t.json"
    with aclsim.trace(path):
        path.write_text("theirs" * 1000)
        launch(3)
    assert len(events_of(path, "X")) == 4
    with refused(107000, "%p"), aclsim.trace(path):
        launch(9000)
        path.write_text("theirs")
    assert path.read_text() == "theirs"


def test_a_device_takes_a_trace_and_a_pipe_is_refused():
    with aclsim.trace(os.devnull):
        launch(9000)
    ends = os.pipe()
    with refused(107000, "Name a file"):
        aclsim.trace(f"/proc/self/fd/{ends[1]}")
    for end in ends:
        os.close(end)
