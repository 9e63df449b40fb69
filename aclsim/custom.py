"""Stand-ins for Ascend C kernels. `aclsim custom` makes a C library of a file that has some."""

from ._custom.declaring import Description, stand_in

__all__ = ["Description", "stand_in"]
