/* Model descriptors are not simulated. Programs include this file all the same. */
#ifndef ACLSIM_ACL_ACL_BASE_MDL_H
#define ACLSIM_ACL_ACL_BASE_MDL_H
#endif
