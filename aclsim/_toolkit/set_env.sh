# Source this from bash to build and run programs against aclsim in place of a CANN toolkit.

ASCEND_HOME_PATH=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
export ASCEND_HOME_PATH
export ASCEND_TOOLKIT_HOME="$ASCEND_HOME_PATH"
export ASCEND_AICPU_PATH="$ASCEND_HOME_PATH"
export ASCEND_OPP_PATH="$ASCEND_HOME_PATH/opp"
export TOOLCHAIN_HOME="$ASCEND_HOME_PATH/toolkit"
export PATH="$ASCEND_HOME_PATH/bin${PATH:+:$PATH}"
export LD_LIBRARY_PATH="$ASCEND_HOME_PATH/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export PYTHONPATH="$ASCEND_HOME_PATH/python/site-packages${PYTHONPATH:+:$PYTHONPATH}"
export CMAKE_PREFIX_PATH="$ASCEND_HOME_PATH/lib64/cmake${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
