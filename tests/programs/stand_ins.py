"""The stand-ins of tests/cann/test_stand_ins.py. Each runs what a test has put in `hooks`."""

from aclsim.custom import stand_in

hooks = {}


def hooked(schema, **options):
    name = schema.partition("(")[0]
    stand_in(schema, **options)(lambda **arguments: hooks[name](**arguments))


hooked("Unary(Tensor x) -> out")
hooked("Pair(Tensor x) -> (first, second?)")
hooked("Many(TensorList xs) -> outs[]")
hooked("Changing(Tensor! x)")
hooked("Cache(Tensor! x)", partial=["x"])
hooked("Halves(Tensor x, Tensor? counts) -> out", dtypes="fp16", dtypes_of={"counts": ["int32"]})
hooked("Shaped(Tensor x, double scale) -> out", shapes=lambda x, scale: hooks["shapes"](x, scale))
hooked(
    """Everything(
        Tensor x, Tensor? absent, TensorList tensors, Scalar scalar, ScalarList scalars,
        double wide, float single, Int64 seed, UInt64 offset, IntArray ints, BoolArray flags,
        FloatArray floats, string text, DataType dtype, bool flag, int plain, int8_t tiny,
        int32_t middle, int64_t large, uint64_t huge
    ) -> out"""
)


@stand_in("Neg(Tensor self) -> out")
def not_the_built_in(self):
    return self + 100


@stand_in("Silent(Tensor x) -> out")
def returns_nothing():
    pass
