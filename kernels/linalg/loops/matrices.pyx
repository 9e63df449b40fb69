# builds: f32 f64 c64 c128
"""Products, solutions and factorisations of whole matrices, built once for each of four dtypes.

A routine copies what it changes into scratch, with real and imaginary parts apart, and leaves its
cubic work to `multiply`. Its operands may have any strides. Sizes of blocks that are not tied to
the vector width set the order of the additions, so changing one changes results.
"""

from libc.math cimport INFINITY, NAN, copysign, fabs, fma as fma_double, fmaf, ilogb, ldexp, sqrt
from libc.stdlib cimport labs
from libc.string cimport memset

from ..matrices cimport Matrix, Work, take
from ...platform cimport ceil_div, i32, round_up
from ...vector.vector cimport (
    COMPLEX, DOUBLE, EXPONENT_BIAS, FRACTION_BITS, VECTOR_BYTES, VECTOR_REGISTERS, WIDTH, evens,
    fma, fnma, load, load_first, odds, real, splat, store, stored, vec,
)

include "micro_kernel.pxi"
include "matrices_views.pxi"
include "matrices_product.pxi"
include "matrices_triangles.pxi"
include "matrices_reflectors.pxi"
include "matrices_rotations.pxi"
include "matrices_spectra.pxi"

routines = {
    "product": <size_t>&product,
    "small_lu": <size_t>&small_lu,
    "solve": <size_t>&solve,
    "solve_lower": <size_t>&solve_lower,
    "solve_unit_lower": <size_t>&solve_unit_lower,
    "cholesky": <size_t>&cholesky,
    "qr": <size_t>&qr,
    "svd": <size_t>&svd,
    "eigh": <size_t>&eigh,
}
