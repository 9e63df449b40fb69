# Writing files. Each function returns whether it succeeded, and if not, errno says why.

from posix.fcntl cimport O_EXCL
from posix.stat cimport fchmod, fstat
from posix.unistd cimport W_OK, access as check_access, fsync

cdef extern from "<fcntl.h>":
    enum:
        O_PATH

cdef extern from "<stdio.h>" nogil:
    int rename(const char* old, const char* name)
    int remove_file "remove"(const char* name)

cdef enum:
    STANDARD_STREAMS = 3


cdef int open_to_write(const Text& path, int flags) noexcept nogil:
    """Never under the number of a closed stdout or stderr, whose lines would land in the file."""
    cdef int file, error, placeholder = open("/", O_PATH | O_CLOEXEC)
    if 0 <= placeholder < STANDARD_STREAMS:
        file = open_to_write(path, flags)
        error = errno
        close(placeholder)
        errno_is(error)
        return file
    if placeholder >= 0:
        close(placeholder)
    return open(path.c_str(), flags | O_WRONLY | O_CLOEXEC | O_NONBLOCK, 0o666)


cdef bint write_at(int file, const Text& text, int64_t offset) noexcept nogil:
    errno_is(ENOSPC)  # for a short write, which sets none
    return pwrite(file, text.c_str(), text.size(), offset) == <ssize_t>text.size()


cdef bint close_after(int file, bint succeeded) noexcept nogil:
    """Keeps the errno of the first failure. Some file systems report a full disk only here."""
    cdef int error = errno
    cdef bint is_closed = close(file) == 0
    if not succeeded:
        errno_is(error)
    return succeeded and is_closed


cdef Text resolved(const Text& path) noexcept nogil:
    """Absolute and without links, if the file exists."""
    cdef char* absolute = realpath(path.c_str(), NULL)
    cdef Text text = Text(either(absolute != NULL, absolute, path.c_str()))
    free(absolute)
    return text


cdef bint write_whole_file(const Text& path, const Text& text) noexcept nogil:
    """After a failure the old file stays. A device or a pipe is written as it is."""
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef struct_stat old
    cdef int file, error
    errno_is(EINVAL)
    if strlen(path.c_str()) != path.size():
        return False
    cdef bint exists = stat(path.c_str(), &old) == 0
    if exists and not S_ISREG(old.st_mode):
        file = open_to_write(path, 0)
        if file < 0:
            return False
        errno_is(ENOSPC)
        return close_after(file, write(file, text.c_str(), text.size()) == <ssize_t>text.size())
    if exists and check_access(path.c_str(), W_OK):  # a rename would not ask
        return False
    cdef Text target = resolved(path)
    cdef vector[Text] parts = split(target, "/")
    parts[parts.size() - 1] = say(".aclsim-{}-{}", getpid(), now_ns())
    cdef Text draft = joined(parts, "/")
    file = open_to_write(draft, O_CREAT | O_EXCL)
    if file < 0:
        return False
    if exists:
        fchmod(file, old.st_mode & 0o777)
    if (close_after(file, write_at(file, text, 0) and fsync(file) == 0)
            and rename(draft.c_str(), target.c_str()) == 0):
        return True
    error = errno
    remove_file(draft.c_str())
    errno_is(error)
    return False
