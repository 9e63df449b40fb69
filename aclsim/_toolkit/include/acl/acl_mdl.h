/* Offline models are not simulated. Programs include this file all the same. */
#ifndef ACLSIM_ACL_ACL_MDL_H
#define ACLSIM_ACL_ACL_MDL_H
#endif
