# All that the runtime library takes from C, C++ and the rest of aclsim.

from cython.operator cimport dereference, predecrement, preincrement
from libc.errno cimport EAGAIN, EFAULT, EINVAL, ENOMEM, ENOSPC, errno
from libc.math cimport INFINITY, NAN, fabs, frexp, isfinite, isnan, ldexp, nearbyint, signbit
from libc.signal cimport SIGKILL, SIGSEGV, SIG_DFL, SIG_IGN, raise_, signal
from libc.stdint cimport (
    INT64_MAX, SIZE_MAX, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
)
from libc.stdio cimport FILE, SEEK_END, fclose, fopen, fread, snprintf
from libc.stdlib cimport calloc, exit, free, getenv, labs, strtoll
from libc.string cimport (
    memcmp, memcpy, memmove, memset, strchr, strerror, strlen, strncmp, strspn, strstr,
)
from libc.time cimport localtime_r, strftime, tm
from posix.fcntl cimport O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY, open
from posix.mman cimport (
    MADV_DONTNEED, MADV_HUGEPAGE, MAP_ANONYMOUS, MAP_FAILED, MAP_FIXED, MAP_NORESERVE, MAP_PRIVATE,
    MAP_SHARED, PROT_NONE, PROT_READ, PROT_WRITE, madvise, mincore, mmap, mprotect, munmap,
)
from posix.signal cimport SA_SIGINFO, kill, sigaction, sigaction_t, siginfo_t
from posix.stat cimport S_ISREG, stat, struct_stat
from posix.stdlib cimport realpath
from posix.time cimport CLOCK_REALTIME, clock_gettime, timespec
from posix.uio cimport iovec
from posix.unistd cimport (
    _SC_PAGESIZE, close, ftruncate, getpid, lseek, pwrite, read, sysconf, usleep, write,
)
from posix.wait cimport waitpid

from ...dtypes cimport *
from ...platform cimport *
from ..library cimport Export, INTERNAL_ERROR, Library
from ..records cimport *
from ..routine cimport MOST_THREADS, RangeBody, Routine, TeamBody, run_routine
from ..standard cimport *
from ..statuses cimport *

cdef extern from "<errno.h>" nogil:
    """
    #define errno_is(value) (errno = (value))
    """
    void errno_is(int value)
    char* program_invocation_name

cdef extern from * nogil:
    """
    /* The linker sends here the calls that would have the globals destroyed at exit. */
    extern "C" int __wrap___cxa_atexit(void (*)(void *), void *, void *) { return 0; }
    """
    void* frame_address "__builtin_frame_address"(int level)
    int leading_zeros "__builtin_clzll"(uint64_t word)

cdef extern from "<cxxabi.h>" nogil:
    char* demangled "abi::__cxa_demangle"(const char* name, char*, size_t*, int*)

cdef extern from "<dlfcn.h>" nogil:
    ctypedef struct Dl_info:
        const char* dli_fname
        void* dli_fbase
        const char* dli_sname
    int dladdr(const void* address, Dl_info* found)

cdef extern from "<fcntl.h>":
    enum:
        O_CLOEXEC

cdef extern from "<fnmatch.h>" nogil:
    int fnmatch(const char* pattern, const char* text, int flags)

cdef extern from "<link.h>" nogil:
    enum:
        PT_LOAD
    ctypedef struct ProgramHeader "Elf64_Phdr":
        uint32_t p_type
        size_t p_vaddr, p_memsz
    struct dl_phdr_info:
        size_t dlpi_addr
        const char* dlpi_name
        const ProgramHeader* dlpi_phdr
        int dlpi_phnum
    int dl_iterate_phdr(int (*visit)(dl_phdr_info*, size_t, void*) noexcept nogil, void* argument)

cdef extern from "<poll.h>" nogil:
    enum:
        POLLIN
    struct pollfd:
        int fd
        short events, revents
    int poll(pollfd* files, size_t count, int timeout_ms)

cdef extern from "<pthread.h>" nogil:
    ctypedef int pthread_once_t
    ctypedef unsigned int pthread_key_t
    int pthread_once(pthread_once_t*, void (*)() noexcept nogil)
    int pthread_key_create(pthread_key_t*, void (*)(void*) noexcept nogil)
    int pthread_setspecific(pthread_key_t, const void*)
    int pthread_mutex_timedlock(pthread_mutex_t*, const timespec* deadline)
    pthread_t pthread_self()
    int pthread_getattr_np(pthread_t, pthread_attr_t*)
    int pthread_attr_getstack(pthread_attr_t*, void** low, size_t* size)

cdef extern from "<sched.h>" nogil:
    ctypedef struct cpu_set_t:
        pass
    int sched_getaffinity(int process, size_t size, cpu_set_t* allowed)
    int CPU_COUNT(cpu_set_t* allowed)

cdef extern from "<signal.h>":
    enum:
        SA_ONSTACK
        SA_RESETHAND

cdef extern from "<spawn.h>" nogil:
    ctypedef struct posix_spawn_file_actions_t:
        pass
    int posix_spawn_file_actions_init(posix_spawn_file_actions_t*)
    int posix_spawn_file_actions_adddup2(posix_spawn_file_actions_t*, int file, int number)
    int posix_spawn_file_actions_addopen(posix_spawn_file_actions_t*, int, const char*, int, int)
    int posix_spawn_file_actions_destroy(posix_spawn_file_actions_t*)
    int posix_spawnp(int* child, const char* program, posix_spawn_file_actions_t*, void*,
                     char** words, char** variables)

cdef extern from "<stdlib.h>" nogil:
    int on_exit(void (*handler)(int, void*) noexcept nogil, void* argument)

cdef extern from "<sys/file.h>" nogil:
    enum:
        LOCK_EX
        LOCK_NB
    int flock(int file, int operation)

cdef extern from "<sys/syscall.h>" nogil:
    enum:
        SYS_gettid
    long syscall(long number)

cdef extern from "<sys/uio.h>" nogil:
    ssize_t process_vm_readv(int, const iovec*, size_t, const iovec*, size_t, size_t flags)
    ssize_t process_vm_writev(int, const iovec*, size_t, const iovec*, size_t, size_t flags)

cdef extern from "<unistd.h>" nogil:
    int pipe2(int* ends, int flags)

cdef extern from "<unwind.h>" nogil:
    ctypedef struct UnwindContext "_Unwind_Context"
    ctypedef enum UnwindAnswer "_Unwind_Reason_Code":
        GO_ON_UNWINDING "_URC_NO_REASON"
        STOP_UNWINDING "_URC_END_OF_STACK"
    void _Unwind_Backtrace(UnwindAnswer (*visit)(UnwindContext*, void*) noexcept nogil, void*)
    size_t _Unwind_GetIP(UnwindContext* context)
    size_t _Unwind_GetCFA(UnwindContext* context)

cdef extern from "bridge/python.h" nogil:
    enum:
        PYTHON_NAME_BYTES
    ctypedef struct PythonFrame:
        size_t fingerprint
    size_t aclsim_python_frames(PythonFrame* into, size_t most)
    int aclsim_describe_frame(const PythonFrame* frame, char* file, char* function)
    const char* aclsim_with_python(void (*work)(void*) noexcept nogil,
                                   void (*drop)(void*) noexcept nogil, void* argument)
    bint aclsim_python_is_exiting()
    void* aclsim_lend_gil()
    void aclsim_take_gil_back(void* lent)

cdef extern from "bridge/reserve.h" nogil:
    bint is_short_of_memory "__atomic_load_n(&aclsim_is_short_of_memory, __ATOMIC_RELAXED)"
    void aclsim_refill_reserve()

cdef extern from "runtime/guards.h" namespace "aclsim" nogil:
    cppclass NoCancelling:  # for each function that sleeps, or opens, reads or writes a file
        void begin()
    void prepare_to_throw()
    bint runs_out(void (*body)(void*) noexcept nogil, void* argument)
