/* Written by tools/generate.py. Do not edit. */
#include "../acl_stft.h"
