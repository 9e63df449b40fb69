"""Options and limits that are only read back, the runtime's own callbacks, and the log."""

import ctypes
import threading

import pytest
from support import python
from toolkit import HOME

import aclsim
from aclsim import acl

rt = acl.rt
c = ctypes.CDLL(str(HOME / "lib64" / "libacl_op_compiler.so"))
CUBE, VECTOR = 0, 1
SATURATION, INF_NAN = 0, 1
MODEL, DVPP, OTHER = 0, 6, 0xFFFF
OnInit = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_size_t)
OnFinalize = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_size_t)
OnDevice = ctypes.CFUNCTYPE(None, ctypes.c_int32, ctypes.c_int32, ctypes.c_size_t)


pytestmark = pytest.mark.usefixtures("afresh")


def test_system_options_belong_to_the_process_or_to_a_context():
    assert [rt.get_sys_param_opt(0), rt.set_sys_param_opt(0, 3)] == [(0, 0), 0]
    bad = {(0, 4): 107000, (1, 2): 107000, (0, -1): 107000, (4, 0): 100000}
    assert {each: rt.set_sys_param_opt(*each) for each in bad} == bad
    assert rt.get_sys_param_opt(0) == (3, 0) and rt.ctx_set_sys_param_opt(0, 1) == 107002
    assert rt.set_device(0) == 0 and rt.ctx_get_sys_param_opt(0)[1] == 107021
    assert [rt.ctx_set_sys_param_opt(0, 1), rt.ctx_set_sys_param_opt(3, 1)] == [0, 100000]
    assert rt.ctx_get_sys_param_opt(0) == (1, 0)
    assert rt.set_device(1) == 0 and rt.ctx_get_sys_param_opt(0)[1] == 107021
    assert rt.reset_device(0) == rt.set_device(0) == 0 and rt.ctx_get_sys_param_opt(0)[1] == 107021


def test_compile_options_are_read_back_and_the_compiler_starts_off():
    text, jit = ctypes.create_string_buffer(16), 10
    assert (c.aclGetCompileopt(jit, text, 8), text.value) == (0, b"disable")
    assert (c.aclGetCompileoptSize(0), c.aclGetCompileopt(0, text, 16)) == (0, 200001)
    assert [c.aclSetCompileopt(0, b"force_fp16"), c.aclGetCompileoptSize(0)] == [0, 11]
    assert [c.aclGetCompileopt(0, text, 10), text.value] == [100000, b"disable"]
    assert [c.aclGetCompileopt(0, text, 11), text.value] == [0, b"force_fp16"]
    assert c.aclSetCompileopt(17, b"") == c.aclSetCompileopt(0, None) == 100000


@pytest.mark.parametrize(
    ("soc", "seconds"), {"Ascend910B3": 1090, "Ascend310P3": 547, "Ascend910A": 68}.items()
)
def test_the_default_time_limit(soc, seconds):
    with aclsim.configure(soc=soc):
        assert rt.get_op_execute_timeout()[0] // 1000 == seconds
        assert rt.set_op_wait_timeout(5) == (207000 if "310P" in soc else 0)


def test_a_time_limit_is_rounded_up_to_whole_steps():
    assert rt.set_device(0) == 0 and rt.get_op_timeout_interval() == (2**32 // 1000, 0)
    for asked, steps in {1: 1, 4294967: 1, 4294968: 2, 0: 254, 2**64 - 1: 254}.items():
        assert rt.set_op_execute_timeout_v2(asked) == (steps * 2**32 // 1000, 0)
    assert rt.set_op_execute_time_out(5) == 0 and rt.get_op_execute_timeout() == (8590, 0)
    assert c.aclrtSetOpExecuteTimeOutWithMs(5) == 0 and rt.get_op_execute_timeout() == (4295, 0)


def test_a_stream_s_core_limit_comes_before_its_device_s():
    def limits():
        return [rt.get_res_in_current_thread(kind)[0] for kind in (CUBE, VECTOR)]

    assert rt.set_device_res_limit(0, CUBE, 4) == 507033
    assert rt.set_device(0) == 0 and limits() == [20, 40]
    stream, _ = rt.create_stream()
    assert rt.set_device_res_limit(0, CUBE, 21) == rt.set_stream_res_limit(stream, 2, 1) == 107000
    assert rt.set_device_res_limit(0, CUBE, 4) == rt.set_stream_res_limit(stream, VECTOR, 6) == 0
    assert [rt.get_stream_res_limit(stream, kind)[0] for kind in (CUBE, VECTOR)] == [4, 6]
    assert limits() == [4, 40] and rt.use_stream_res_in_current_thread(stream) == 0
    assert rt.unuse_stream_res_in_current_thread(0) == 0 and limits() == [4, 6]
    elsewhere = []
    thread = threading.Thread(target=lambda: elsewhere.extend([rt.set_device(0), *limits()]))
    thread.start()
    thread.join()
    assert elsewhere == [0, 4, 40]
    assert rt.unuse_stream_res_in_current_thread(stream) == 0 and limits() == [4, 40]
    assert rt.reset_device_res_limit(0) == rt.reset_stream_res_limit(stream) == 0
    assert [rt.get_device_res_limit(0, CUBE)[0], rt.get_stream_res_limit(stream, 1)[0]] == [20, 40]
    assert rt.use_stream_res_in_current_thread(stream) == rt.destroy_stream(stream) == 0
    assert limits() == [20, 40]


# A chip, a limit and its value; then the status, and the value that is read back.
SIZE_LIMITS = [
    ("910B3", 2, 1, 0, 32768),
    ("910B3", 2, 32769, 0, 49152),
    ("910B3", 2, 196609, 107000, 32768),
    ("910B3", 3, 1025, 0, 1032),
    ("910B3", 3, 1023, 107000, 32768),
    ("910B3", 3, 2**32, 100000, 32768),
    ("910B3", 0, 128, 207000, 0),
    ("310P3", 2, 65536, 207000, 0),
    ("950PR", 0, 200, 0, 8192),
    ("950PR", 1, 500, 0, 512),
    ("950PR", 2, 131073, 107000, 32768),
    ("950PR", 4, 1, 107000, 2097152),
]


@pytest.mark.parametrize(("model", "limit", "value", "code", "kept"), SIZE_LIMITS)
def test_stack_and_buffer_sizes(model, limit, value, code, kept):
    size = ctypes.c_size_t()
    with aclsim.configure(soc=f"Ascend{model}"):
        assert c.aclrtDeviceSetLimit(limit, ctypes.c_size_t(value)) == code
        c.aclrtDeviceGetLimit(limit, ctypes.byref(size))
    assert size.value == kept


# The default mode, and the status of setting each.
MODES = {"910B3": (INF_NAN, 0, 0), "310P3": (SATURATION, 0, 207000), "950PR": (INF_NAN, 207000, 0)}


@pytest.mark.parametrize("model", MODES)
def test_overflow_modes(model):
    with aclsim.configure(soc=f"Ascend{model}"):
        default, _ = rt.get_device_sat_mode()
        assert (default, *map(rt.set_device_sat_mode, (SATURATION, INF_NAN))) == MODES[model]
        assert rt.set_device_sat_mode(2) == 107000


def test_the_overflow_status_is_given_only_where_it_is_known():
    assert rt.set_device(0) == rt.set_device_sat_mode(SATURATION) == 0
    assert rt.get_device_sat_mode() == (SATURATION, 0)
    assert rt.get_stream_overflow_switch(0) == (0, 0)
    assert [rt.set_stream_overflow_switch(0, flag) for flag in (1, 2)] == [0, 100000]
    assert rt.get_stream_overflow_switch(0) == (1, 0)
    address, _ = rt.malloc(64, 0)
    aclsim.log1p(aclsim.asarray([1.0])).numpy()
    assert rt.get_overflow_status(address, 64, 0) == 207000
    assert rt.reset_overflow_status(0) == rt.memset(address, 64, 7, 64) == 0
    assert rt.get_overflow_status(address, 64, 0) == rt.synchronize_device() == 0
    status = ctypes.create_string_buffer(b"x" * 64, 64)
    assert rt.memcpy(ctypes.addressof(status), 64, address, 64, 2) == 0
    assert status.raw == bytes(64)


def test_init_counts_references():
    assert acl.finalize_reference() == (0, 100037)
    assert [acl.init(), acl.init(), acl.init()] == [0, 100002, 100002]
    assert [acl.finalize_reference() for _ in range(4)] == [(2, 0), (1, 0), (0, 0), (0, 100037)]
    assert [acl.init(), acl.init(), acl.finalize()] == [0, 100002, 0]
    assert acl.finalize_reference() == (0, 100037)


def test_init_callbacks_run_by_type_and_may_call_the_runtime(tmp_path):
    (config := tmp_path / "acl.json").write_text("{}")
    seen, answers = [], [7]

    @OnInit
    def note(text, size, data):
        seen.append((text, size, data, c.aclInit(None)))
        return answers.pop() if answers else 0

    assert [c.aclInitCallbackRegister(kind, note, kind) for kind in (OTHER, MODEL)] == [0, 0]
    assert c.aclInitCallbackRegister(MODEL, note, 0) == 500000
    assert c.aclInitCallbackRegister(DVPP, None, 0) == 100000
    assert [acl.init(config), acl.init(config)] == [7, 0]
    assert c.aclInitCallbackRegister(DVPP, note, DVPP) == 0  # so it runs at once
    assert seen == [(b"{}", 2, kind, 100002) for kind in (MODEL, MODEL, OTHER, DVPP)]
    assert [c.aclInitCallbackUnRegister(MODEL, note) for _ in range(2)] == [0, 500000]


def test_a_finalize_callback_can_fail_the_call():
    seen, answers = [], [0, 9]
    note = OnFinalize(lambda data: seen.append(data) or answers.pop())
    assert acl.init() == c.aclFinalizeCallbackRegister(OTHER, note, 5) == 0
    assert [acl.finalize(), acl.finalize(), seen] == [9, 0, [5, 5]]
    assert c.aclFinalizeCallbackUnRegister(OTHER, note) == acl.init() == acl.finalize() == 0
    assert seen == [5, 5]


def test_device_callbacks_see_the_first_set_and_the_last_reset():
    seen = []
    note = OnDevice(lambda device, state, _: seen.append((state, rt.get_primary_ctx_state(device))))
    assert [c.aclrtRegDeviceStateCallback(b"mine", note, 0) for _ in range(2)] == [0, 107000]
    assert rt.set_device(1) == rt.set_device(1) == rt.reset_device(1) == rt.reset_device(1) == 0
    assert c.aclrtRegDeviceStateCallback(b"mine", None, 0) == rt.set_device(1) == 0
    assert [(state, active) for state, (active, _, _) in seen] == [(0, 0), (1, 1), (2, 1), (3, 0)]


def test_the_log_is_printed_only_on_request():
    program = f"""
import ctypes
from aclsim import acl
c = ctypes.CDLL({c._name!r})
c.aclAppLog(2, b"main", b"app.c", 7, b"%s is %d", b"x", 42)
c.aclAppLog(1, b"main", b"app.c", 8, b"too slight")
acl.app_log(3, "100%s %n")"""
    assert python(program).stdout == ""
    done = python(program, ASCEND_SLOG_PRINT_TO_STDOUT="1", ASCEND_GLOBAL_LOG_LEVEL="2")
    lines = [(line.split()[0], line.split(": ", 1)[1]) for line in done.stdout.splitlines()]
    assert lines == [
        ("[WARNING]", 'main:app.c:7: "x is 42"'),
        ("[ERROR]", '<module>:<string>:7: "100%s %n"'),
    ]


def test_ending_what_never_began_prints_nothing(capfd):
    assert [c.aclmdlFinalizeDump(), acl.init(), c.aclmdlFinalizeDump()] == [100001, 0, 100045]
    assert [c.aclprofStop(None), c.aclprofFinalize(), c.aclopStopDumpArgs(1)] == [100043, 100043, 0]
    c.acldumpUnregCallback()
    assert capfd.readouterr() == ("", "")


def test_aclop_is_refused_by_the_operator_s_name():
    c.aclopCreateAttr.restype = ctypes.c_void_p
    attributes = ctypes.c_void_p(c.aclopCreateAttr())
    assert c.aclopSetAttrInt(attributes, b"axis", 1) == 0
    assert c.aclopCompileAndExecute(b"Qr", *[None] * 11) == 207000
    assert "'Qr', called through aclopCompileAndExecute" in acl.get_recent_err_msg()
    c.aclopDestroyAttr(attributes)
    assert c.aclopSetAttrInt(attributes, b"axis", 1) == 100000


def test_hccl_keeps_its_setting_and_refuses_a_communicator():
    hccl, value = ctypes.CDLL(str(HOME / "lib64" / "libhccl.so")), ctypes.c_int32()
    assert [hccl.HcclSetConfig(0, 1), hccl.HcclSetConfig(0, 3), hccl.HcclSetConfig(1, 0)] == [
        0,
        1,
        1,
    ]
    assert (hccl.HcclGetConfig(0, ctypes.byref(value)), value.value) == (0, 1)
    assert hccl.HcclGetConfig(0, None) == 2
    assert hccl.HcclGetRootInfo(None) == hccl.HcclCommInitAll(1, None, None) == 5
    assert "HCCL (HcclCommInitAll) is not simulated" in acl.get_recent_err_msg()
