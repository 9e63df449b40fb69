# The operating system and compiler facilities that the native layer uses.

from libc.stdint cimport int64_t, uint64_t
from posix.signal cimport SIG_SETMASK, sigfillset, sigset_t
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec

cdef extern from "platform.h" nogil:
    ctypedef signed char i8
    ctypedef unsigned char u8
    ctypedef short i16
    ctypedef unsigned short u16
    ctypedef int i32
    ctypedef unsigned int u32
    ctypedef long i64
    ctypedef unsigned long u64
    ctypedef float f32
    ctypedef double f64

    enum:
        FLOAT_MODE_IEEE
        REDZONE

    int64_t atomic_get(int64_t* cell)
    void atomic_set(int64_t* cell, int64_t value)
    int64_t atomic_add(int64_t* cell, int64_t value)  # returns the value before
    void prefetch(const void* address, Py_ssize_t ahead)
    uint64_t get_float_mode()
    void set_float_mode(uint64_t mode)
    void cpu_relax()
    void store_fence()
    bint cpu_has_avx2()
    bint cpu_has_avx512()
    bint cpu_has_neon()
    void forbid_bytes(void* start, size_t count)
    void allow_bytes(void* start, size_t count)

cdef extern from "<sched.h>" nogil:
    int sched_yield()

cdef extern from "<pthread.h>" nogil:
    ctypedef unsigned long pthread_t
    ctypedef struct pthread_attr_t:
        pass
    ctypedef struct pthread_mutex_t:
        pass
    ctypedef struct pthread_cond_t:
        pass
    ctypedef struct pthread_condattr_t:
        pass

    int pthread_attr_init(pthread_attr_t*)
    int pthread_attr_destroy(pthread_attr_t*)
    int pthread_attr_setstacksize(pthread_attr_t*, size_t)
    int pthread_create(pthread_t*, pthread_attr_t*, void* (*)(void*) noexcept nogil, void*)
    int pthread_detach(pthread_t)
    int pthread_sigmask(int, const sigset_t*, sigset_t*)
    int pthread_atfork(void (*)() noexcept nogil, void (*)() noexcept nogil,
                       void (*)() noexcept nogil)
    int pthread_mutex_init(pthread_mutex_t*, void*)
    int pthread_mutex_lock(pthread_mutex_t*)
    int pthread_mutex_trylock(pthread_mutex_t*)
    int pthread_mutex_unlock(pthread_mutex_t*)
    int pthread_condattr_init(pthread_condattr_t*)
    int pthread_condattr_setclock(pthread_condattr_t*, int)
    int pthread_cond_init(pthread_cond_t*, pthread_condattr_t*)
    int pthread_cond_wait(pthread_cond_t*, pthread_mutex_t*)
    int pthread_cond_timedwait(pthread_cond_t*, pthread_mutex_t*, timespec*)
    int pthread_cond_signal(pthread_cond_t*)
    int pthread_cond_broadcast(pthread_cond_t*)


cdef inline int64_t now_ns() noexcept nogil:
    cdef timespec now
    clock_gettime(CLOCK_MONOTONIC, &now)
    return now.tv_sec * 1_000_000_000 + now.tv_nsec


cdef inline void init_condition(pthread_cond_t* condition) noexcept nogil:
    cdef pthread_condattr_t attributes
    pthread_condattr_init(&attributes)
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC)
    pthread_cond_init(condition, &attributes)


cdef inline void wait_until(pthread_cond_t* condition, pthread_mutex_t* mutex,
                            int64_t deadline_ns) noexcept nogil:
    cdef timespec deadline
    deadline.tv_sec = deadline_ns // 1_000_000_000
    deadline.tv_nsec = deadline_ns % 1_000_000_000
    pthread_cond_timedwait(condition, mutex, &deadline)


cdef inline void back_off(int64_t* attempts) noexcept nogil:
    """One turn of a spin loop. Long waits yield, in case the awaited thread has no core."""
    attempts[0] += 1
    if attempts[0] % 64:
        cpu_relax()
    else:
        sched_yield()


cdef inline bint start_thread(void* (*body)(void*) noexcept nogil) noexcept nogil:
    """Start a detached thread that takes none of the host program's signals."""
    cdef pthread_t thread
    cdef pthread_attr_t attributes
    cdef sigset_t everything, before
    cdef bint started
    pthread_attr_init(&attributes)
    pthread_attr_setstacksize(&attributes, 1 << 21)
    sigfillset(&everything)
    pthread_sigmask(SIG_SETMASK, &everything, &before)
    started = pthread_create(&thread, &attributes, body, NULL) == 0
    pthread_sigmask(SIG_SETMASK, &before, NULL)
    pthread_attr_destroy(&attributes)
    if started:
        pthread_detach(thread)
    return started


cdef inline Py_ssize_t ceil_div(Py_ssize_t value, Py_ssize_t unit) noexcept nogil:
    return value // unit + (value % unit != 0)


cdef inline Py_ssize_t round_up(Py_ssize_t value, Py_ssize_t unit) noexcept nogil:
    return ceil_div(value, unit) * unit
