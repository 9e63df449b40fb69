"""Helpers for the tests of what orders, stops and follows a stream's work."""

import ctypes
import threading
from contextlib import contextmanager

from pyacl import made, rt

import aclsim
from aclsim import acl

COPY_FAILED, TASK_TIMEOUT, STREAM_TIMEOUT = 507899, 107020, 507046


def filled(value=0, size=8):
    address = made(rt.malloc(size, 0))
    assert rt.memset(address, size, value, size) == 0
    return address


def peek(address):
    """The first byte of device memory."""
    byte = ctypes.c_uint8()
    assert rt.memcpy(ctypes.addressof(byte), 1, address, 1, 2) == 0, acl.get_recent_err_msg()
    return byte.value


@contextmanager
def in_thread(function, *arguments):
    """Run it in the current context. The list gets its result by the end of the block."""
    context, results = made(rt.get_context()), []

    def run():
        rt.set_context(context)
        results.append(function(*arguments))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    yield results
    thread.join(60)
    assert results


def queue_a_failure(stream):
    target, source = filled(), filled()
    with aclsim.configure(fault="copy:1"):
        assert rt.memcpy_async(target, 8, source, 8, 3, stream) == 0
