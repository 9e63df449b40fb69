/* Custom allocators are not simulated. Programs include this file all the same. */
#ifndef ACLSIM_ACL_ACL_RT_ALLOCATOR_H
#define ACLSIM_ACL_ACL_RT_ALLOCATOR_H
#endif
