"""Runs the operators that the vendor's API lacks."""

import aclsim
from aclsim._ops import private_operator
from aclsim._planning.calls import plans_of
from aclsim._runtime.buffer import region_of
from aclsim._runtime.stream import stream_or_default
from aclsim._tensor.arguments import sorter_of


def run_private(name, *arguments):
    operator = private_operator(name)
    call = plans_of(operator).prepare(*sorter_of(operator).sort(arguments))
    size = call.workspace
    call.launch(operator.name, region_of(aclsim.malloc(size)), size, stream_or_default(None))
