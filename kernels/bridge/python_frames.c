/* The Python frames of the calling thread, read without the GIL.
 *
 * A framework lets go of the GIL before it calls the runtime. The frames of a thread that is in a
 * call stand still all the same, and keep their code objects alive, of which only parts that never
 * change are read. No public function reads them without the GIL, so this uses CPython's own
 * headers, for the one version that the toolkit is built for.
 */
#define Py_BUILD_CORE_MODULE
#undef NDEBUG
#define NDEBUG /* their assertions refer to libpython, which is not linked */
#include "python_parts.h"

#include "python.h"

#if PY_VERSION_HEX < 0x030B0000
#include <frameobject.h>
#define Frame PyFrameObject
#define caller_of(frame) ((frame)->f_back)
#define is_incomplete(frame) ((frame)->f_lasti < 0)
#define instruction_of(frame) ((frame)->f_lasti)
#else
#if PY_VERSION_HEX < 0x030E0000
#include <internal/pycore_frame.h>
#else
#include <internal/pycore_interpframe.h>
#endif
#define Frame _PyInterpreterFrame
#define caller_of(frame) ((frame)->previous)
#define is_incomplete _PyFrame_IsIncomplete
#define instruction_of _PyInterpreterFrame_LASTI
#endif

#if PY_VERSION_HEX < 0x030B0000
#define innermost(state) ((state)->frame)
#elif PY_VERSION_HEX < 0x030D0000
#define innermost(state) ((state)->cframe->current_frame)
#else
#define innermost(state) ((state)->current_frame)
#endif

#if PY_VERSION_HEX < 0x030D0000
#define _PyFrame_GetCode(frame) ((frame)->f_code)
#endif

static inline size_t stirred(size_t hash, size_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15ULL;
    return hash ^ hash >> 32;
}

static size_t with_bytes(size_t hash, const char *start, size_t size) {
    size_t word = 0;
    hash = stirred(hash, size);
    for (; size >= sizeof word; size -= sizeof word, start += sizeof word)
        memcpy(&word, start, sizeof word), hash = stirred(hash, word);
    memcpy(&word, start, size);
    return stirred(hash, word);
}

/* A code object may lie where another did. A module's does so often, as it is dropped once run. */
static size_t fingerprint_of(const PyCodeObject *code, int instruction) {
    PyObject *file = code->co_filename, *lines = code->co_linetable;
    size_t hash = stirred((size_t)code, (size_t)code->co_firstlineno << 32 | (unsigned)instruction);
    hash = stirred(hash, (size_t)file + ((size_t)lines << 17));
    if (code->co_flags & CO_OPTIMIZED) return hash;
    hash = with_bytes(hash, PyUnicode_DATA(file), PyUnicode_GET_LENGTH(file));
    return with_bytes(hash, PyBytes_AS_STRING(lines), Py_MIN(PyBytes_GET_SIZE(lines), 256));
}

size_t aclsim_python_frames(PythonFrame *into, size_t most) {
    size_t count = 0;
    PyThreadState *own =
        python_runs() && !python_has_ended() ? py->PyGILState_GetThisThreadState() : NULL;
    for (Frame *frame = own ? innermost(own) : NULL; frame && count < most; frame = caller_of(frame)) {
        if (is_incomplete(frame)) continue;
        PyCodeObject *code = _PyFrame_GetCode(frame);
        int instruction = instruction_of(frame);
        into[count++] = (PythonFrame){code, instruction, fingerprint_of(code, instruction)};
    }
    return count;
}

/* As UTF-8. A surrogate stands for a byte of a file name in another encoding. */
static void spell(PyObject *text, char *into) {
    char *end = into + PYTHON_NAME_BYTES - 5;
    for (Py_ssize_t index = 0; index < PyUnicode_GET_LENGTH(text) && into < end; index++) {
        Py_UCS4 letter = PyUnicode_READ_CHAR(text, index);
        int more = Py_UNICODE_IS_SURROGATE(letter)
                       ? 0
                       : (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
        *into++ = more ? 0xFF80 >> more | letter >> 6 * more : letter;
        while (more--) *into++ = 0x80 | (letter >> 6 * more & 0x3F);
    }
    *into = 0;
}

int aclsim_describe_frame(const PythonFrame *frame, char *file, char *function) {
    PyCodeObject *code = frame->code;
    spell(code->co_filename, file);
    spell(code->co_name, function);
    return py->PyCode_Addr2Line(code, frame->instruction * 2);
}

/* Later, a caller holds the runtime's lock, and so must not wait for the dynamic loader's. */
__attribute__((constructor)) static void on_load(void) { find_python(); }
