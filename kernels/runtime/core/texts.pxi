# Reading and writing text. Nothing here needs the lock.


cdef bint is_text(const Text& text, const char* other) noexcept nogil:
    """Whether they are equal."""
    return text == Text(other)


cdef inline bint contains(const Text& text, const char* part) noexcept nogil:
    return text.find(part) != NOWHERE


cdef bint matches(const Text& pattern, const Text& text) noexcept nogil:
    """As a shell would, but * also matches a slash."""
    return not fnmatch(pattern.c_str(), text.c_str(), 0)


cdef Text trimmed(const Text& text) noexcept nogil:
    cdef const char* blanks = " \t\n\r\f\v"
    cdef size_t start = text.find_first_not_of(blanks)
    if start == NOWHERE:
        return Text()
    return text.substr(start, text.find_last_not_of(blanks) + 1 - start)


cdef Text lowered(Text text) noexcept nogil:
    cdef size_t index
    for index in range(text.size()):
        if c"A" <= text[index] <= c"Z":
            text[index] = text[index] + 32
    return text


cdef vector[Text] split(const Text& text, const char* separator) noexcept nogil:
    cdef vector[Text] parts
    cdef size_t start = 0, end = text.find(separator)
    while end != NOWHERE:
        parts.push_back(text.substr(start, end - start))
        start = end + strlen(separator)
        end = text.find(separator, start)
    parts.push_back(text.substr(start))
    return parts


cdef Text joined(vector[Text] parts, const char* separator) noexcept nogil:
    cdef Text text
    cdef size_t index
    for index in range(parts.size()):
        text.append(say("{}{}", either(index > 0, separator, ""), parts[index]))
    return text


cdef wide whole_number(Text digits) noexcept nogil:
    """The value of 1 to 30 digits, or -1 for any other text."""
    cdef wide number = 0
    cdef size_t index
    if not 0 < digits.size() <= 30 or digits.find_first_not_of("0123456789") != NOWHERE:
        return -1
    for index in range(digits.size()):
        number = 10 * number + (digits[index] - c"0")
    return number


cdef size_t letter_size(const unsigned char* start) noexcept nogil:
    """The bytes of the UTF-8 letter that begins here, or 0 if none does."""
    cdef size_t index, size = 1 + (start[0] >= 0xC2) + (start[0] >= 0xE0) + (start[0] >= 0xF0)
    if 0x80 <= start[0] < 0xC2 or start[0] > 0xF4:
        return 0
    for index in range(1, size):
        if start[index] >> 6 != 2:
            return 0
    return size


cdef Text as_utf8(const Text& text) noexcept nogil:
    """With each stray byte spelt out, as in a file name in another encoding."""
    cdef Text clean
    cdef const unsigned char* bytes = <const unsigned char*>text.c_str()
    cdef size_t size, index = 0
    while index < text.size():
        size = letter_size(bytes + index)
        if size:
            clean.append(text.substr(index, size))
        else:
            clean.append(say("\\{}", say("{x}", bytes[index]).substr(1)))
        index += size + (size == 0)
    return clean


cdef Text shortened(Text text, size_t most) noexcept nogil:
    """Cut between two letters."""
    while 0 < most < text.size() and <unsigned char>text[most] >> 6 == 2:
        most -= 1
    return text.substr(0, most)


cdef Text quoted(const Text& text) noexcept nogil:
    """A user's text, for a message."""
    return say("'{}{}'", shortened(as_utf8(text), 200), either(text.size() > 200, "...", ""))


cdef Text json_string(const Text& given) noexcept nogil:
    cdef Text text = as_utf8(given), escaped
    cdef char code[8]
    cdef size_t index
    for index in range(text.size()):
        if <unsigned char>text[index] < 32 or text[index] in b'"\\':
            escaped.append(code, snprintf(code, sizeof(code), "\\u%04x", <int>text[index]))
        else:
            escaped.push_back(text[index])
    return say('"{}"', escaped)


cdef bint read_file(const Text& path, Text* text, size_t most) noexcept nogil:
    """Whether it could be opened. If not, errno says why."""
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef FILE* file = fopen(path.c_str(), "rbe")
    cdef char chunk[1024]
    cdef size_t size = 1
    text.clear()
    if not file:
        return False
    while size and text.size() < most:
        size = fread(chunk, 1, sizeof(chunk), file)
        text.append(chunk, size)
    fclose(file)
    return True


cdef void tell(const Text& text) noexcept nogil:
    """A line on stderr. One that is closed must not fail the program's call."""
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef Text line = say("{}\n", text)
    if write(2, line.c_str(), line.size()) < 0:
        return


cdef inline size_t mixed(size_t hash, size_t word) noexcept nogil:
    """One step of a hash. For a given hash, no two words give the same result."""
    hash = (hash ^ word) * 0x9E3779B97F4A7C15ULL
    return hash << 29 | hash >> 35
