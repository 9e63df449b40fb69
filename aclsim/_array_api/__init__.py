"""The Python array API standard, over tensors. `namespace` has the names that `aclsim` offers."""
