#!/usr/bin/env bash
# Runs PyTorch models on the vendor's torch_npu wheel, in a fresh environment: with that wheel
# installed, `import torch` works only under `aclsim run`.
#   tools/check_torch_npu.sh [WHEEL [PYTEST ARGUMENTS]]
# Without a wheel of aclsim, the checkout is built. --full adds the pretrained models, and all of
# OpInfo.
# TORCH_INDEX names an index of CPU builds, for machines whose default one has only CUDA builds.
package=$(realpath "${1:-$(dirname "$0")/..}")
source "$(dirname "$0")/copy_tree.sh"
[ -f "$package" ] || package=$work/source

python3 -m venv venv
source venv/bin/activate
pip install -q ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} torch==2.13.0
pip install -q "$package[npu,test]" transformers expecttest
cd source
aclsim info | grep "loads under"
tests=(aclsim run --devices 2 -- pytest -q --no-skips -W ignore)  # the clients warn of much
TASK_QUEUE_ENABLE=1 "${tests[@]}" -n auto tests/clients/torch_npu "${@:2}"
TASK_QUEUE_ENABLE=0 "${tests[@]}" -n auto tests/clients/torch_npu/test_device.py
ACLSIM_SANITIZE=error TORCH_NPU_USE_COMPATIBLE_IMPL=1 "${tests[@]}" -n auto \
    tests/clients/torch_npu/test_models.py -k "logits or adamw or generation"
