/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_FOREACH_SUB_SCALAR_H
#define ACLSIM_ACLNNOP_ACLNN_FOREACH_SUB_SCALAR_H

/* Its operator is not simulated. */

#endif
