"""acl.rt: the runtime. A call returns its status, or its outputs and then its status."""

from .._cann import contexts as _contexts
from .._cann import memory as _memory
from .._cann import process as _process
from .._cann import streams as _streams
from ._calls import returning as _returning
from ._calls import status_of as _status_of

set_device = _status_of(_contexts.aclrtSetDevice)
reset_device = _status_of(_contexts.aclrtResetDevice)
reset_device_force = _status_of(_contexts.aclrtResetDeviceForce)
synchronize_device = _status_of(_contexts.aclrtSynchronizeDevice)
get_device = _returning(_contexts.aclrtGetDevice, 0)
get_device_count = _returning(_contexts.aclrtGetDeviceCount, 0)
get_run_mode = _returning(_process.aclrtGetRunMode, 0)

create_context = _returning(_contexts.aclrtCreateContext, 0)
destroy_context = _status_of(_contexts.aclrtDestroyContext)
set_context = _status_of(_contexts.aclrtSetCurrentContext)
_get_context = _returning(_contexts.aclrtGetCurrentContext, 0)

malloc = _returning(_memory.aclrtMalloc, 0)
malloc_align32 = _returning(_memory.aclrtMallocAlign32, 0)
free = _status_of(_memory.aclrtFree)
malloc_host = _returning(_memory.aclrtMallocHost, 0)
free_host = _status_of(_memory.aclrtFreeHost)
host_register = _returning(_memory.aclrtHostRegister, 0)
host_unregister = _status_of(_memory.aclrtHostUnregister)
_get_mem_info = _returning(_memory.aclrtGetMemInfo, (0, 0))
memcpy = _status_of(_memory.aclrtMemcpy)
memcpy_async = _status_of(_memory.aclrtMemcpyAsync)
memset = _status_of(_memory.aclrtMemset)
memset_async = _status_of(_memory.aclrtMemsetAsync)

create_stream = _returning(_streams.aclrtCreateStream, 0)
create_stream_with_config = _returning(_streams.aclrtCreateStreamWithConfig, 0)
destroy_stream = _status_of(_streams.aclrtDestroyStream)
destroy_stream_force = _status_of(_streams.aclrtDestroyStreamForce)
synchronize_stream = _status_of(_streams.aclrtSynchronizeStream)
synchronize_stream_with_timeout = _status_of(_streams.aclrtSynchronizeStreamWithTimeout)
stream_query = _returning(_streams.aclrtStreamQuery, 0)
stream_wait_event = _status_of(_streams.aclrtStreamWaitEvent)

create_event = _returning(_streams.aclrtCreateEvent, 0)
create_event_with_flag = _returning(_streams.aclrtCreateEventWithFlag, 0)
create_event_ex_with_flag = _returning(_streams.aclrtCreateEventExWithFlag, 0)
destroy_event = _status_of(_streams.aclrtDestroyEvent)
record_event = _status_of(_streams.aclrtRecordEvent)
reset_event = _status_of(_streams.aclrtResetEvent)
synchronize_event = _status_of(_streams.aclrtSynchronizeEvent)
query_event_status = _returning(_streams.aclrtQueryEventStatus, 0)
event_elapsed_time = _returning(_streams.aclrtEventElapsedTime, 0.0)


def get_context(device_id: int | None = None) -> tuple[int, int]:
    """The current context. Some programs pass a device id, which has no effect."""
    return _get_context()


def get_mem_info(attr: int) -> tuple[int, int, int]:
    figures, status = _get_mem_info(attr)
    return (*figures, status)
