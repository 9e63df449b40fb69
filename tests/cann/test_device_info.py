"""What the devices are, how they are numbered, and the toolkit's versions."""

import ctypes
import re

import pytest
from generator.versions import CANN_VERSION
from support import python, run
from toolkit import HOME

import aclsim
from aclsim import acl
from aclsim._kernels.runtime import binding

rt = acl.rt
c = ctypes.CDLL(str(HOME / "lib64" / "libascendcl.so"))
AI_CPU, AI_CORE, CUBE, VECTOR, WARP, GRID, MEMORY, L2 = 1, 101, 102, 201, 202, 205, 301, 302
CONNECTION, ARCHITECTURE = 408, 601


@pytest.fixture(autouse=True)
def afresh():
    with aclsim.configure(device_count=4):
        yield
        binding.start_afresh()


# AI, cube, vector and AI CPU cores; L2 in MiB, architecture, warp, grid; CANN attributes.
CHIPS = {
    "Ascend910A": (32, 0, 0, 4, 32, 1001, 0, 0, [2]),
    "Ascend310P3": (8, 0, 7, 7, 16, 2002, 0, 0, [2]),
    "Ascend310B1": (1, 1, 1, 4, 4, 3002, 0, 0, [2]),
    "Ascend910B3": (20, 20, 40, 6, 192, 2201, 0, 0, [0, 1, 2]),
    "Ascend950PR_9599": (36, 36, 72, 6, 128, 3510, 32, 65535, [0, 1, 2]),
}


@pytest.mark.parametrize("soc", CHIPS)
def test_each_family_gives_its_own_numbers(soc):
    *expected, features = CHIPS[soc]
    expected[4] <<= 20
    with aclsim.configure(soc=soc, device_memory="64MiB"):
        asked = [AI_CORE, CUBE, VECTOR, AI_CPU, L2, ARCHITECTURE, WARP, GRID]
        assert [rt.get_device_info(1, each) for each in asked] == [(n, 0) for n in expected]
        assert rt.get_device_info(0, MEMORY) == (64 << 20, 0)
        assert rt.get_device_info(0, CONNECTION) == (0, 0 if "950" in soc else 207000)
        older = [acl.get_device_capability(0, each) for each in range(3)]
        assert older == [(expected[0], 0), (expected[2], 0), (expected[4], 0)]
        assert acl.get_cann_attribute_list() == (features, len(features), 0)
        assert [n for n in range(3) if acl.get_cann_attribute(n) == (1, 0)] == features


REFUSALS = [
    (rt.get_device_info, (4, AI_CORE), 107001, "device is 4"),
    (rt.get_device_info, (0, 7), 107000, "attr is 7"),
    (acl.get_device_capability, (4, 0), 100000, "deviceId is 4"),
    (acl.get_device_capability, (0, -1), 100000, "deviceInfo is -1"),
    (acl.get_cann_attribute, (3,), 100000, "cannAttr is 3"),
    (rt.get_device_capability, (0, 2), 107000, "devFeatureType is 2"),
    (rt.query_device_status, (-1,), 107001, "device is -1"),
    (rt.get_devices_topo, (0, 9), 107001, "device is 9"),
    (rt.get_user_dev_id_by_logic_dev_id, (4,), 107001, "the id is 4"),
    (acl.get_version_str, ("../runtime",), 100003, "'../runtime' is not installed"),
    (acl.get_cann_version, (7,), 100003, "'driver' is not installed"),
    (acl.get_cann_version, (8,), 100000, "name is 8"),
]


@pytest.mark.parametrize(("function", "arguments", "code", "words"), REFUSALS)
def test_a_bad_question_is_named(function, arguments, code, words):
    assert function(*arguments)[-1] == code and words in acl.get_recent_err_msg()


def test_asking_for_a_package_is_not_blamed_for_the_next_failure():
    assert acl.get_cann_version(7)[-1] == 100003 and rt.query_device_status(-1)[-1] == 107001
    message = acl.get_recent_err_msg()
    assert "device is -1" in message and "driver" not in message


def test_versions_agree_with_the_version_files():
    major, minor, patch = CANN_VERSION.split(".")
    number = ctypes.c_int32()
    for folder in [*(path.name for path in HOME.glob("share/info/*")), "ops-math"]:
        assert acl.get_version_str(folder) == (CANN_VERSION, 0)
        assert c.aclsysGetVersionNum(folder.encode(), ctypes.byref(number)) == 0
        assert number.value == int(f"{major}{minor:0>2}{patch:0>2}000")
    for name in range(7):
        found, code = acl.get_cann_version(name)
        assert (code, *found.values()) == (0, CANN_VERSION, major, minor, patch, "0", "")


def test_hidden_devices_keep_their_logical_ids():
    program = """
from aclsim.acl import rt
print([rt.get_logic_dev_id_by_user_dev_id(n)[0] for n in (0, 1)],
      rt.get_phy_dev_id_by_logic_dev_id(1), rt.get_logic_dev_id_by_phy_dev_id(3),
      rt.get_user_dev_id_by_logic_dev_id(2)[1], rt.device_get_uuid(1)[0]["bytes"][-1])"""
    done = python(program, ACLSIM_DEVICE_COUNT="4", ASCEND_RT_VISIBLE_DEVICES="1,3")
    assert done.stdout == "[1, 3] (3, 0) (1, 0) 107001 3\n"


LINKS = {"Ascend910B3": [1, 1, 1], "Ascend910_9391": [1, 0x20, 0x40], "Ascend310P3": [8, 8, 8]}


@pytest.mark.parametrize("soc", LINKS)
def test_links_between_devices(soc):
    with aclsim.configure(soc=soc):
        assert [rt.get_devices_topo(0, other)[0] for other in range(3)] == LINKS[soc]


def test_bus_ids_are_those_of_npu_smi_and_lead_back():
    table = run([HOME / "bin" / "npu-smi", "info"], ACLSIM_DEVICE_COUNT="4").stdout
    shown = re.findall(r"0000:\S+", table)
    text, found = ctypes.create_string_buffer(13), ctypes.c_int32()
    for device in range(4):
        assert c.aclrtDeviceGetPCIBusId(device, text, 13) == 0
        assert text.value.decode() == shown[device]
        assert (c.aclrtDeviceGetByPCIBusId(text, ctypes.byref(found)), found.value) == (0, device)
    assert c.aclrtDeviceGetPCIBusId(0, text, 12) == 107000
    assert c.aclrtDeviceGetByPCIBusId(b"0000:99:00.0", ctypes.byref(found)) == 107000
    assert len({tuple(rt.device_get_uuid(device)[0]["bytes"]) for device in range(4)}) == 4
    with aclsim.configure(soc="Ascend310P3"):
        assert c.aclrtDeviceGetPCIBusId(0, text, 13) == rt.device_get_uuid(0)[1] == 207000


def test_chips_of_one_architecture_are_compatible():
    answer = ctypes.c_int32()
    for name, expected in {b"Ascend910_9391": 1, b"Ascend910B": 0, b"Ascend910B1": 1}.items():
        assert c.aclrtCheckArchCompatibility(name, ctypes.byref(answer)) == 0
        assert answer.value == expected
    assert c.aclrtCheckArchCompatibility(b"H100", ctypes.byref(answer)) == 107000


def test_no_atomic_operation_is_offered():
    offered, operations = (ctypes.c_uint32 * 3)(7, 7, 7), (ctypes.c_int32 * 3)(0, 44, 13)
    assert c.aclrtDeviceGetHostAtomicCapabilities(offered, operations, 3, 0) == 107000
    assert c.aclrtDeviceGetP2PAtomicCapabilities(offered, operations, 2, 1, 1) == 107001
    assert c.aclrtDeviceGetP2PAtomicCapabilities(offered, operations, 2, 0, 1) == 0
    assert list(offered) == [0, 0, 7]


def test_a_device_is_busy_while_it_has_work(held):
    def load():
        return [list(rt.get_device_utilization_rate(device)[0].values()) for device in (0, 1)]

    idle = [0, 0, 0, -1, 0]
    assert rt.set_device(0) == 0 and rt.query_device_status(0) == (0, 0)
    address, _ = rt.malloc(64, 0)
    assert rt.memset_async(address, 64, 0, 64, 0) == 0
    assert load() == [[100, 100, 0, -1, 0], idle]
    assert rt.synchronize_device() == 0 and load() == [idle, idle]


def test_the_default_context_and_its_stream():
    assert rt.get_primary_ctx_state(1) == (0, 0, 0)
    assert rt.ctx_get_current_default_stream()[1] == 107002
    assert rt.set_device(1) == 0 and rt.get_primary_ctx_state(1) == (1, 0, 0)
    stream, _ = rt.ctx_get_current_default_stream()
    assert stream and rt.ctx_get_current_default_stream() == (stream, 0)
    assert rt.set_stream_res_limit(stream, 0, 3) == 0 and rt.get_stream_res_limit(0, 0) == (3, 0)
    assert rt.destroy_stream(stream) == 107000 and rt.synchronize_stream(stream) == 0
    context, _ = rt.create_context(1)
    other, _ = rt.ctx_get_current_default_stream()
    assert other != stream and rt.destroy_context(context) == 0
    assert rt.reset_device(1) == 0 and rt.get_primary_ctx_state(1) == (0, 0, 0)
    assert rt.set_device(1) == 0
    assert rt.synchronize_stream(stream) == rt.synchronize_stream(other) == 107017
    assert rt.ctx_get_current_default_stream()[0] and acl.finalize() == 0  # with no leak
