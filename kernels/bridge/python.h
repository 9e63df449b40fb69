/* The way from the native runtime into Python, which plans an operator when the cache has no plan,
 * and runs the operators that users write. */
#ifndef ACLSIM_PYTHON_H
#define ACLSIM_PYTHON_H
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif

/* Finds or starts Python, imports aclsim._cann.planner, runs work(argument) with the GIL and in
 * IEEE floating-point mode, and returns NULL. Otherwise it returns a message with the cause and
 * the fix, which stays valid, and calls drop(argument). That may happen later and on another
 * thread: work that has lost the GIL midway goes on when the GIL comes back.
 *
 * `work` may run on another thread, so it must not use the caller's thread-local variables.
 * Call this with no lock of aclsim's held. Register fork handlers that take such a lock before
 * the first call: a fork waits for planning to end, and must do so before it takes them.
 */
const char *aclsim_with_python(void (*work)(void *), void (*drop)(void *), void *argument);

/* Whether this thread is in one of Python's atexit functions. It waits for nothing: a thread
 * without the GIL gets 0. Call this with no lock of aclsim's held.
 */
int aclsim_python_is_exiting(void);

/* Lets go of the GIL if this thread has it, and waits for nothing. A result other than NULL must
 * go to aclsim_take_gil_back, with no lock of aclsim's held.
 */
void *aclsim_lend_gil(void);
void aclsim_take_gil_back(void *lent);

enum { PYTHON_NAME_BYTES = 4096 };

typedef struct {
    void *code;
    int instruction;
    size_t fingerprint; /* equal for frames that stand at one instruction */
} PythonFrame;

/* This thread's frames, innermost first, which last until it returns to Python. Neither function
 * needs the GIL or waits. The second returns the line, and fills PYTHON_NAME_BYTES of each name.
 */
size_t aclsim_python_frames(PythonFrame *into, size_t most);
int aclsim_describe_frame(const PythonFrame *frame, char *file, char *function);

#ifdef __cplusplus
}
#endif
#endif
