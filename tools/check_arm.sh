#!/usr/bin/env bash
# Cross-builds for aarch64 and, under emulation, runs the kernel tests and compares bits with x86.
# Run on x86-64 Debian, with g++-aarch64-linux-gnu and qemu-user, where `python3` is Debian's
# version of Python and has aclsim[test] installed. Nothing is installed on the system.
source "$(dirname "$0")/copy_tree.sh"
version=$(python3 -c 'import sysconfig; print(sysconfig.get_python_version())')

mkdir -p apt/lists/partial apt/archives/partial root
touch apt/status
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
     -o Dir::State="$work/apt" -o Dir::State::status="$work/apt/status" -o Dir::Cache="$work/apt")
"${apt[@]}" update
"${apt[@]}" install -y --download-only --no-install-recommends \
    "python$version" "libpython$version-dev" libstdc++6
for package in apt/archives/*.deb; do dpkg-deb -x "$package" root; done

python3 -m venv builder
builder/bin/pip install -q --upgrade setuptools Cython
builder/bin/pip install -q --target site --only-binary :all: \
    --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 \
    numpy ml_dtypes pytest hypothesis mpmath
includes="-DNDEBUG -I$work/root/usr/include/python$version -idirafter $work/root/usr/include"
(cd source && _PYTHON_HOST_PLATFORM=linux-aarch64 SETUPTOOLS_EXT_SUFFIX=.so CC=aarch64-linux-gnu-gcc \
    LDSHARED="aarch64-linux-gnu-gcc -shared" \
    CXX=aarch64-linux-gnu-g++ LDCXXSHARED="aarch64-linux-gnu-g++ -shared" \
    CFLAGS="$includes" CXXFLAGS="$includes" \
    ../builder/bin/python setup.py -q build_ext --inplace >../build.log 2>&1) || { tail -n 40 build.log; exit 1; }

arm() {
    PYTHONPATH="$work/source:$work/site" qemu-aarch64 -L "$work/root" "$work/root/usr/bin/python$version" "$@"
}
python3 source/tools/digest.py >x86.txt
for isa in neon generic; do
    ACLSIM_ISA=$isa arm source/tools/digest.py | diff x86.txt -
    echo "$isa on aarch64: all $(wc -l <x86.txt) digests equal those of x86-64"
done
cd source
arm -m pytest -q -p aclsim._pytest tests/ops/{pointwise,reduction,linalg,test_guard_pages.py} -k neon
