"""What the sweeps need to know of each declaration."""

from functools import cache
from typing import NamedTuple

from aclsim import Tensor, _ops
from aclsim._base.dtypes import NAMES, numpy_dtype
from aclsim._config.socs import SOCS
from aclsim._generated.index import MODULES
from aclsim._planning.schema import KINDS
from aclsim._planning.tables import COMPUTABLE, on_soc, sorted_dtypes

from ops.sweep.dtypes import REAL, category
from ops.sweep.reference import references

DEFAULT_SOC = "Ascend910B3"
# One chip of each family, the default first.
SOC_950 = "Ascend950PR"
FAMILY_SOCS = [DEFAULT_SOC, "Ascend910_9391", "Ascend310P3", "Ascend910A", "Ascend310B1", SOC_950]
EVERY_DTYPE = [numpy_dtype(dtype) for dtype in sorted_dtypes(COMPUTABLE)]


class Parameter(NamedTuple):
    name: str
    python_name: str
    kind: str
    optional: bool
    is_input: bool
    is_written: bool

    @property
    def is_axis(self):
        return self.name in ("dim", "dims")

    @property
    def is_pointer(self):
        return KINDS[self.kind].is_pointer


class Declared:
    """`twin` is the name of the operator that this one is the in-place form of, if there is one."""

    def __init__(self, operator, twin):
        self.name, self.python_name, self.twin = operator.vendor_name, operator.name, twin
        self.c_name = operator.c_name
        self._tables, self.own_parameters = operator.tables, operator.parameters
        self.tested_apart = self.reference.tested_apart if self.has_row else ()
        self.parameters = [
            Parameter(*(getattr(each, field) for field in Parameter._fields))
            for each in operator.parameters
        ]
        # Where a list is written, each list is swept as one tensor, whose rows are its members.
        lists = [each for each in self.parameters if each.kind == "TensorList"]
        is_swept = self.has_row and not self.reference.own_sample
        stacks = is_swept and any(each.is_written for each in lists)
        self.stacked = [each.name for each in lists if stacks]
        self.parameters = [
            each._replace(kind="Tensor") if each.name in self.stacked else each
            for each in self.parameters
        ]
        if not any(each.is_input and "Tensor" in each.kind for each in self.parameters):
            # Only its output gives it a dtype and a shape, so it is swept as if it worked in place.
            self.parameters = [each._replace(is_input=True) for each in self.parameters]
        self.inputs = [each for each in self.parameters if each.is_input]
        self.outputs = [each for each in self.parameters if each.is_written]
        self.tensors = [each for each in self.inputs if each.kind in ("Tensor", "TensorList")]
        self.scalars = [each for each in self.inputs if each.kind == "Scalar" and not each.is_axis]
        self.has_axes = any(each.is_axis for each in self.inputs)
        self.is_in_place = any(each.is_input for each in self.outputs)
        self.is_pointwise = ".pointwise." in operator.module
        # A mask takes no floats, and has no say in the common dtype of tensors that do.
        self.indices = self.reference.indices if self.has_row else ()
        with_floats = [
            each
            for each in self.tensors
            if max(map(category, self.table(each))) >= REAL and each.name not in self.indices
        ]
        self.promoted = with_floats or self.tensors
        self.lead = self.promoted[0]

    def __repr__(self):
        return self.name

    def table(self, parameter, soc=DEFAULT_SOC):
        """The NumPy dtypes that a parameter may have."""
        tables = [on_soc(table, SOCS[soc]) for table in self._tables[parameter.name]]
        allowed = COMPUTABLE.intersection(*tables or [on_soc(COMPUTABLE, SOCS[soc])])
        return [
            numpy_dtype(dtype)
            for dtype in sorted_dtypes(allowed)
            if NAMES[dtype] not in self.tested_apart
        ]

    def socs_that_differ(self):
        """Of the families that have the same tables for this operator, only the first."""
        found = {}
        for soc in FAMILY_SOCS:
            tables = [on_soc(table, SOCS[soc]) for own in self._tables.values() for table in own]
            found.setdefault(tuple(map(frozenset, tables)), soc)
        return list(found.values())

    def passed(self, parameter, arguments):
        """The kind and the value of an argument on the device, as the operator takes it."""
        value = arguments[parameter.name]
        if parameter.name not in self.stacked:
            return parameter.kind, value
        return "TensorList", list(value) if isinstance(value, Tensor) else value

    def has_table(self, parameter):
        return bool(self._tables[parameter.name])

    def arrays(self, arguments, parameters=None):
        """Each input array with its parameter, which the members of a list share."""
        for parameter in parameters or self.tensors:
            value = arguments[parameter.name]
            for array in value if isinstance(value, list) else [value]:
                if array is not None:
                    yield parameter, array

    @property
    def has_row(self):
        return (self.twin or self.name) in references()

    @property
    def reference(self):
        assert self.has_row, f"{self.twin or self.name} has no row in tests/ops/references"
        return references()[self.twin or self.name]

    def samples(self, parameter):
        """What the row lists for a parameter, which an in-place form may have renamed."""
        if self.twin:
            parameter = declared()[self.twin].inputs[self.inputs.index(parameter)]
        return self.reference.samples.get(parameter.name)

    @property
    def fixed(self):
        """The tensors that take only one shape, with that shape."""
        shapes = self.reference.shapes if isinstance(self.reference.shapes, dict) else {}
        return {each: shapes[each.name] for each in self.tensors if each.name in shapes}


@cache
def declared():
    """Every operator, by the vendor's name."""
    operators = {name: _ops.declared(name) for name in MODULES}
    # A form that writes several tensors has them in another order, and so a row of its own.
    twins = {
        f"Inplace{name}": name
        for name, operator in operators.items()
        if sum(each.is_written for each in operator.parameters) == 1
    }
    return {name: Declared(operators[name], twins.get(name)) for name in sorted(operators)}


def swept():
    """The operators of which the sweeps can make sample calls."""
    return [each for each in declared().values() if each.has_row and not each.reference.own_sample]
