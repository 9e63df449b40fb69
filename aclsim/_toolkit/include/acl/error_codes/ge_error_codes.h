/* The graph engine's codes are not simulated. Programs include this file all the same. */
#ifndef ACLSIM_ACL_ERROR_CODES_GE_ERROR_CODES_H
#define ACLSIM_ACL_ERROR_CODES_GE_ERROR_CODES_H
#endif
