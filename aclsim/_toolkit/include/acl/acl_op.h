/* Single-operator models are not simulated. Programs include this file all the same. */
#ifndef ACLSIM_ACL_ACL_OP_H
#define ACLSIM_ACL_ACL_OP_H
#endif
