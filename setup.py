"""Builds the compiled kernel. All else about the package is in pyproject.toml."""

import sysconfig
from glob import glob

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# NumPy rounds a product before it adds it, so the compiler must not fuse the two.
GCC_FLAGS = [
    "-std=c11",
    "-O3",
    "-funroll-loops",
    "-fno-wrapv",
    "-ffp-contract=off",
    "-fno-fast-math",
]
MSVC_FLAGS = ["/std:c11", "/O2", "/fp:strict"]


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        is_msvc = self.compiler.compiler_type == "msvc"
        extension.extra_compile_args = MSVC_FLAGS if is_msvc else GCC_FLAGS
        super().build_extension(extension)


KERNEL = Extension(
    "converters.tensors._kernel",
    sources=sorted(glob("kernel/*.c")),
    depends=sorted(glob("kernel/*.h")),
    py_limited_api=True,
    optional=True,  # without a compiler, NumPy does its work
)

if sysconfig.get_config_var("Py_GIL_DISABLED"):  # such a Python has no stable ABI
    setup()
else:
    setup(
        ext_modules=[KERNEL],
        cmdclass={"build_ext": BuildKernel},
        options={"bdist_wheel": {"py_limited_api": "cp310"}},
    )
