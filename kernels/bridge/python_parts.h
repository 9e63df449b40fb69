/* What the python*.c files share. libpython is never linked: its functions come from dlsym. */
#ifndef ACLSIM_PYTHON_PARTS_H
#define ACLSIM_PYTHON_PARTS_H
#include <Python.h>
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

#include "platform.h"

#define VERSION Py_STRINGIFY(PY_MAJOR_VERSION) "." Py_STRINGIFY(PY_MINOR_VERSION)
#define PATIENCE_SECONDS 10 /* for the GIL, and for planning to end before a fork */

#if PY_VERSION_HEX < 0x030D0000
#define Py_IsFinalizing _Py_IsFinalizing
#define PyThreadState_GetUnchecked _PyThreadState_UncheckedGet
#endif

#define FUNCTIONS(X)                                                                              \
    X(Py_IsInitialized) X(Py_IsFinalizing) X(Py_PreInitialize) X(Py_InitializeFromConfig)         \
    X(PyPreConfig_InitIsolatedConfig) X(PyConfig_InitIsolatedConfig) X(PyConfig_SetBytesString)   \
    X(PyConfig_Clear) X(PyStatus_Exception) X(PyMem_SetAllocator) X(Py_AtExit)                    \
    X(PyEval_SaveThread) X(PyEval_RestoreThread) X(PyGILState_Ensure) X(PyGILState_Release)       \
    X(PyGILState_GetThisThreadState) X(PyThreadState_GetUnchecked) X(Py_BuildValue) X(Py_DecRef)  \
    X(PyDict_GetItemString) X(PyUnicode_DecodeFSDefault) X(PyUnicode_AsUTF8) X(PyCMethod_New)     \
    X(PyCapsule_New) X(PyRun_StringFlags) X(PyErr_Clear) X(PyCode_Addr2Line)
#define DECLARE(name) __typeof__(name) *name;
typedef struct { FUNCTIONS(DECLARE) } Functions;

/* python_start.c: which Python, and its start. A returned message means failure. */
extern const Functions *py; /* set once, by find_python or start_python */
const char *find_python(void);
const char *start_python(void);
const char *import_planner(void);
bool import_may_come(void);
bool python_runs(void);
bool python_is_ready(void);
bool python_has_ended(void);
bool holds_gil(void);
bool run_python(const char *code, PyObject *names);

/* python_gate.c: every stay in Python lies between enter_gate and leave_gate. */
extern const char PYTHON_ENDED[], FORK_PENDING[];
const char *enter_gate(bool wait_for_fork);
void leave_gate(void);
void close_gate(void);
void watch_forks(void);
void watch_exit(void);
void watch_interpreter(void);

/* leak_checkers.c */
void keep_blocks_reachable(void);
void ignore_leaks(bool ignored);

/* A signal handler may call exit() or fork(), so none may run on a thread that holds a lock. */
static inline void lock_without_signals(pthread_mutex_t *lock, sigset_t *before) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, before);
    pthread_mutex_lock(lock);
}

static inline void unlock_with_signals(pthread_mutex_t *lock, const sigset_t *before) {
    pthread_mutex_unlock(lock);
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

static inline void init_monotonic(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
}

static inline struct timespec after_ms(long ms) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    long ns = now.tv_nsec + ms % 1000 * 1000000;
    return (struct timespec){now.tv_sec + ms / 1000 + ns / 1000000000, ns % 1000000000};
}

#endif
