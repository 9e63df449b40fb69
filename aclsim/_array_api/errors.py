"""The errors of array functions. Each is an AclError and also what NumPy raises for the mistake."""

from numpy.exceptions import AxisError
from numpy.linalg import LinAlgError

from .._base.errors import AclError, AclTypeError, AclValueError, Status


class AclAxisError(AclError, AxisError):
    pass


class AclOverflowError(AclError, OverflowError):
    pass


class AclLinAlgError(AclError, LinAlgError):
    pass


def bad_value(text: str) -> AclError:
    return AclValueError(Status.INVALID, text)


def bad_type(text: str) -> AclError:
    return AclTypeError(Status.INVALID, text)


def host_only(what: str) -> AclError:
    """A silent fall-back to the host would let a device test compare the CPU with itself."""
    return bad_type(
        f"the device cannot do {what}. Call .numpy() on the tensor to compute on the host."
    )
