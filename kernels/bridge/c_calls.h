/* How each exported C function reaches its namesake in kernels/runtime/api. */
#ifndef ACLSIM_C_CALLS_H
#define ACLSIM_C_CALLS_H
#include <stdint.h>

typedef struct {
    const char *name;
    const char *signature;  /* the result's letter, then one for each parameter: see c_headers.py */
    const char *parameters; /* their names, with spaces between */
    int is_runtime;         /* or else part of aclnn, whose codes differ */
    void *function;         /* filled in at the first call */
    const char *declaration; /* of a user's operator: see aclsim_call_stand_in in dispatch.pxi */
} Export;

/* Each argument and the result take one word; a float takes its low half. */
#ifdef __cplusplus
extern "C"
#endif
uint64_t aclsim_call(Export *function, const uint64_t *words, const void *caller);

typedef union { float single; double wide; uint32_t low; uint64_t word; } Bits;
#define word_of_float(x) ((Bits){.single = (x)}.low)
#define word_of_double(x) ((Bits){.wide = (x)}.word)
#define float_of_word(x) ((Bits){.low = (uint32_t)(x)}.single)

/* The body of an exported function. */
#define FORWARD(signature, parameters, is_runtime, ...)                       \
    __extension__({                                                           \
        static Export own = {__func__, signature, parameters, is_runtime, 0}; \
        const uint64_t words[] = {__VA_ARGS__};                               \
        aclsim_call(&own, words, __builtin_return_address(0));                \
    })

#define INTERNAL_ERROR(function) ((function)->is_runtime ? 500000 : 561000)

#endif
