"""Builds kernels/ into aclsim._kernels, the vector loops once per CPU target, and the C libraries.

ACLSIM_BUILD_SANITIZER=address or thread makes a build for tools/sanitize.sh.
"""

import os
import runpy
import shutil
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

KERNELS = Path("kernels")
TOOLKIT = Path("aclsim", "_toolkit")
PACKAGE = "aclsim._kernels"

TARGETS = {
    "x86_64": {
        "avx512": "-mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma -mf16c -mbmi2"
        " -mprefer-vector-width=512",
        "avx2": "-mavx2 -mfma -mf16c",
        "generic": "",
    },
    "aarch64": {"neon": "", "generic": ""},
}[sysconfig.get_platform().rpartition("-")[2]]

# Module: (source in kernels/simd, float64?, complex?). The slowest to compile come first.
LOOPS = {
    "sum": ("sum", 1, 0),
    "convert": ("convert", 1, 0),
    "lu_c128": ("lu", 1, 1),
    "lu_c64": ("lu", 0, 1),
    "lu_f64": ("lu", 1, 0),
    "lu_f32": ("lu", 0, 0),
    "log1p_f64": ("log1p", 1, 0),
    "log1p_f32": ("log1p", 0, 0),
    "polar": ("polar", 1, 0),
    "probe": ("probe", 1, 0),
}

# Contraction would make results depend on the compiler and the target. The two -fno-*-math flags
# change no value; they let loops with comparisons and square roots be vectorised.
FLAGS = "-ffp-contract=off -fno-math-errno -fno-trapping-math -fno-strict-aliasing -fwrapv -g0"
SANITIZER_FLAGS = {
    "": "",
    "address": "-g1 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -DACLSIM_ASAN",
    "thread": "-g1 -O1 -fsanitize=thread",
}[os.environ.get("ACLSIM_BUILD_SANITIZER", "")]
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}


def extension(name: str, source: Path, flags: str) -> Extension:
    return Extension(
        f"{PACKAGE}.{name}",
        [str(source)],
        include_dirs=[str(KERNELS), str(KERNELS / "simd")],
        depends=[str(header) for header in KERNELS.rglob("*.h")],
        extra_compile_args=f"{FLAGS} {flags} {SANITIZER_FLAGS}".split(),
        extra_link_args=SANITIZER_FLAGS.split(),
        libraries=["m", "dl", "pthread"],
    )


def extensions() -> list[Extension]:
    loops = [
        extension(
            f"{name}_{target}",
            KERNELS / "simd" / f"{source}.pyx",
            f"-O3 {flags} -DACLSIM_DOUBLE={double} -DACLSIM_COMPLEX={is_complex}"
            f' -DACLSIM_TARGET_HEADER="{target}.h" -DPyInit_{source}=PyInit_{name}_{target}'
            " -DCYTHON_INLINE=__attribute__((always_inline))__inline__",
        )
        for name, (source, double, is_complex) in LOOPS.items()
        for target, flags in TARGETS.items()
    ]
    return loops + [extension(path.stem, path, "-O3") for path in sorted(KERNELS.glob("*.pyx"))]


class BuildKernels(build_ext):
    def run(self) -> None:
        super().run()
        self.build_toolkit((TOOLKIT if self.inplace else self.build_lib / TOOLKIT) / "lib64")

    def build_toolkit(self, lib64: Path) -> None:
        """The vendor's libraries, each a list of entry points over one shared loader."""
        exports = runpy.run_path(str(KERNELS / "cann" / "exports.py"))

        def link(name: str, source: Path, libraries: list[str]) -> None:
            objects = self.compiler.compile(
                [str(source)],
                self.build_temp,
                include_dirs=[str(KERNELS), str(KERNELS / "cann")],
                extra_postargs=f"-O2 -g0 {SANITIZER_FLAGS}".split(),
            )
            flags = f"-Wl,-soname,lib{name}.so,-rpath,$ORIGIN,-z,nodelete {SANITIZER_FLAGS}"
            self.compiler.link_shared_object(
                objects,
                str(lib64 / f"lib{name}.so"),
                libraries=libraries,
                library_dirs=[str(lib64)],
                extra_postargs=flags.split(),
            )

        link("aclsim_loader", KERNELS / "cann" / "loader.c", ["dl", "pthread"])
        for directory, names in exports["LIBRARIES"].items():
            source = self.staged / f"{directory}_exports.c"
            source.write_text(exports["source"](TOOLKIT / "include" / directory))
            for name in names:
                link(name, source, ["aclsim_loader"])
        if self.inplace:  # no environment encloses these libraries, so point at the one in use
            (lib64 / "python").unlink(missing_ok=True)
            (lib64 / "python").symlink_to(sys.executable)

    def build_extensions(self) -> None:
        # Cython resolves cimports by directory, so the sources are laid out as they install.
        root = Path("build", "cython")
        staged = root.joinpath(*PACKAGE.split("."))
        shutil.copytree(KERNELS, staged, dirs_exist_ok=True)
        for package in (staged.parent, staged, staged / "simd"):
            (package / "__init__.py").touch()
        cythonize(
            [str(path) for path in staged.rglob("*.pyx")],
            include_path=[str(root)],
            compiler_directives=DIRECTIVES,
            nthreads=os.cpu_count() or 1,
        )
        self.staged = staged
        self.parallel = os.cpu_count()
        # The interpreter's own link line may name its directory, which must not reach a wheel.
        self.compiler.linker_so = [word for word in self.compiler.linker_so if "rpath" not in word]
        super().build_extensions()

    def build_extension(self, ext: Extension) -> None:
        # One source makes several modules; each needs an object file of its own.
        source = Path(ext.sources[0]).relative_to(KERNELS).with_suffix(".c")
        own = self.staged / "modules" / f"{ext.name.rpartition('.')[2]}.c"
        own.parent.mkdir(exist_ok=True)
        shutil.copy2(self.staged / source, own)
        ext.sources = [str(own)]
        super().build_extension(ext)


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": BuildKernels})
