# One frame of a call stack: where it is, and whose code that is. Frames are never freed.

cdef enum Author:
    USERS_CODE
    PACKAGE_CODE  # installed with pip, as a framework is
    SYSTEM_CODE  # of the C library or of Python itself
    OWN_CODE

cdef cppclass Line:
    Text function, file
    int number  # 0 if the binary does not say

cdef cppclass Frame:
    Author author
    size_t address  # that the call returns to, or 0 in Python
    size_t offset  # within the call, as addr2line counts
    Text binary
    vector[Line] lines  # once looked up. Those of inlined functions come first.

ctypedef Frame* FramePointer

cdef unordered_map[size_t, FramePointer] native_frames
cdef map[Text, FramePointer] python_frames
cdef Text own_package


cdef void own_python_lies_in(const Text& folder) noexcept nogil:
    global own_package
    own_package = folder


cdef bint is_installed(const Text& path) noexcept nogil:
    return contains(path, "/site-packages/") or contains(path, "/dist-packages/")


cdef Author author_of_binary(const Text& path) noexcept nogil:
    cdef Text name = split(path, "/").back()
    cdef vector[Text] patterns = split(
        Text("libc.so* libc-2* libstdc++.so* ld-* libpthread* libgomp* lib?san.so* libffi* "
             "_ctypes.* libpython[0-9]* python python[0-9]*"), " ")
    cdef size_t index
    if is_text(name, "libaclsim_runtime.so"):
        return OWN_CODE
    for index in range(patterns.size()):
        if matches(patterns[index], name):
            return SYSTEM_CODE
    return PACKAGE_CODE if is_installed(path) else USERS_CODE


cdef Author author_of_source(const Text& path) noexcept nogil:
    cdef bint is_command = matches(Text("*/bin/*"), path) and not contains(split(path, "/").back(),
                                                                           ".")
    if not own_package.empty() and path.find(own_package.c_str()) == 0:
        return OWN_CODE
    if is_installed(path):
        return PACKAGE_CODE
    if is_command or path.find("<frozen ") == 0 or matches(Text("*/lib*/python3.*/*"), path):
        return SYSTEM_CODE
    return USERS_CODE


cdef int find_binary(dl_phdr_info* binary, size_t _size, void* wanted) noexcept nogil:
    cdef Frame* frame = <Frame*>wanted
    cdef size_t offset = frame.address - 1 - binary.dlpi_addr
    cdef const ProgramHeader* part
    cdef int index
    for index in range(binary.dlpi_phnum):
        part = &binary.dlpi_phdr[index]
        if part.p_type == PT_LOAD and offset - part.p_vaddr < part.p_memsz:
            frame.binary, frame.offset = Text(binary.dlpi_name), offset
            if frame.binary.empty():
                frame.binary = Text("/proc/self/exe")
            return True
    return False


cdef Frame* native_frame(size_t address) noexcept nogil:
    cdef Frame* frame = native_frames[address]
    if not frame:
        native_frames[address] = frame = made[Frame]()
        frame.address, frame.offset, frame.author = address, address, SYSTEM_CODE
        if dl_iterate_phdr(find_binary, frame):
            frame.binary = resolved(frame.binary)
            frame.author = author_of_binary(frame.binary)
    return frame


cdef char spelt_file[PYTHON_NAME_BYTES]
cdef char spelt_function[PYTHON_NAME_BYTES]


cdef Frame* python_frame(const PythonFrame* running) noexcept nogil:
    """One for each line, whichever of its instructions is running."""
    cdef Line line
    line.number = max(0, aclsim_describe_frame(running, spelt_file, spelt_function))
    line.file, line.function = as_utf8(Text(spelt_file)), as_utf8(Text(spelt_function))
    cdef Text key = say("{}:{} {}", line.file, line.number, line.function)
    cdef Frame* frame = python_frames[key]
    if not frame:
        python_frames[key] = frame = made[Frame]()
        frame.author = author_of_source(line.file)
        frame.lines.push_back(line)
    return frame
