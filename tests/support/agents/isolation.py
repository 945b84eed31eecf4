"""Cuts a test off from every network but loopback, where the machine allows it."""

import ctypes
import socket
import struct
import sys
from contextlib import contextmanager

_NEW_NETWORK = 0x40000000
_SET_INTERFACE_FLAGS = 0x8914
_UP = 1


@contextmanager
def only_loopback():
    """Holds for this thread, and for the threads and processes that it starts."""
    if sys.platform != "linux":
        yield
        return
    import fcntl

    libc = ctypes.CDLL(None)
    with open("/proc/thread-self/ns/net") as before:
        is_apart = libc.unshare(_NEW_NETWORK) == 0
        try:
            if is_apart:
                with socket.socket() as control:
                    fcntl.ioctl(control, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
            yield
        finally:
            assert not is_apart or libc.setns(before.fileno(), _NEW_NETWORK) == 0
