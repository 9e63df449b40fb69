"""A pyACL program with nothing in it that is particular to aclsim.

aclsim run -- python examples/pyacl_round_trip.py
"""

import acl

HOST_TO_DEVICE, DEVICE_TO_HOST = 1, 2


def must(status):
    if status:
        raise SystemExit(f"{status}: {acl.get_recent_err_msg()}")


must(acl.init())
must(acl.rt.set_device(0))
stream, status = acl.rt.create_stream()
must(status)

message = b"hello, world"
size, echo = len(message), bytes(len(message))
memory, status = acl.rt.malloc(size, 0)
must(status)
must(acl.rt.memcpy(memory, size, acl.util.bytes_to_ptr(message), size, HOST_TO_DEVICE))
must(acl.rt.memset_async(memory + 7, 5, 0, 5, stream))
must(acl.rt.synchronize_stream(stream))
must(acl.rt.memcpy(acl.util.bytes_to_ptr(echo), size, memory, size, DEVICE_TO_HOST))
print(f"{acl.get_soc_name()}: {echo}")

must(acl.rt.free(memory))
must(acl.rt.destroy_stream(stream))
must(acl.rt.reset_device(0))
must(acl.finalize())
