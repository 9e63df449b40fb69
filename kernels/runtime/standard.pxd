# The C++ library, declared without `except +`, whose handlers would need Python.

from libc.stdint cimport int64_t, uint64_t

cdef extern from "runtime/standard.h" nogil:
    ctypedef long long wide "__int128"

    cppclass Text "std::string":
        Text()
        Text(const char* text)
        Text(const char* start, size_t size)
        Text(size_t count, char letter)
        const char* c_str() const
        char* data()
        size_t size() const
        bint empty() const
        void clear()
        void reserve(size_t size)
        void resize(size_t size)
        void push_back(char letter)
        void append(const Text& more)
        void append(const char* start, size_t size)
        void replace(size_t start, size_t size, const Text& other)
        size_t find(const char* part) const
        size_t find(const char* part, size_t start) const
        size_t find_first_not_of(const char* letters) const
        size_t find_last_not_of(const char* letters) const
        Text substr(size_t start) const
        Text substr(size_t start, size_t size) const
        char& operator[](size_t index)
        bint operator==(const Text& other) const
        bint operator!=(const Text& other) const
    const size_t NOWHERE "std::string::npos"

    cppclass pair "std::pair" [A, B]:
        pair()
        A first
        B second

    cppclass vector "std::vector" [T]:
        cppclass iterator:
            T& operator*()
            iterator operator++()
            iterator operator+(size_t count)
            bint operator!=(iterator other)
        vector()
        iterator begin()
        iterator end()
        T& operator[](size_t index)
        T& back()
        T* data()
        size_t size() const
        bint empty() const
        void clear()
        void reserve(size_t size)
        void resize(size_t size)
        void assign(const T* start, const T* end)
        void push_back(const T& value)
        void emplace_back(size_t first, size_t second)
        void pop_back()
        void erase(iterator place)
        void swap(vector[T]& other)

    cppclass deque "std::deque" [T]:
        deque()
        T& operator[](size_t index)
        T& front()
        T& back()
        size_t size() const
        bint empty() const
        void clear()
        void push_back(const T& value)
        void pop_front()

    cppclass set "std::set" [T]:
        cppclass iterator:
            const T& operator*()
            iterator operator++()
            bint operator!=(iterator other)
        set()
        iterator begin()
        iterator end()
        pair[iterator, bint] insert(const T& value)
        size_t erase(const T& value)
        size_t count(const T& value)
        size_t size() const
        bint empty() const
        void clear()

    cppclass map "std::map" [K, V]:
        cppclass iterator:
            pair[K, V]& operator*()
            iterator operator++()
            iterator operator--()
            bint operator==(iterator other)
            bint operator!=(iterator other)
        map()
        iterator begin()
        iterator end()
        iterator find(const K& key)
        iterator lower_bound(const K& key)
        iterator upper_bound(const K& key)
        V& operator[](const K& key)
        iterator erase_at "erase"(iterator place)
        size_t erase(const K& key)
        size_t count(const K& key)
        size_t size() const
        bint empty() const
        void clear()

    cppclass unordered_map "std::unordered_map" [K, V]:
        cppclass iterator:
            pair[K, V]& operator*()
            iterator operator++()
            bint operator==(iterator other)
            bint operator!=(iterator other)
        unordered_map()
        iterator begin()
        iterator end()
        iterator find(const K& key)
        V& operator[](const K& key)
        size_t erase(const K& key)
        size_t count(const K& key)
        size_t size() const
        bint empty() const
        void clear()
        void swap(unordered_map[K, V]& other)

    cppclass shared "std::shared_ptr" [T]:
        shared()
        T* get() const
        void reset()
        void reset(T* made)

cdef extern from "runtime/standard.h" namespace "aclsim" nogil:
    cppclass Callable:
        uint64_t call(void* function, const uint64_t* words)
        void* function
        int arity

    cppclass Spares[T]:
        T* take()
        void give(T* spare)

    Text say(const char* form, ...)
    Callable callable_of(...)
    void sort_all(...)
    void empty_out(...)  # and give back its memory
    T* made[T]()  # with each field zeroed. Cython's own `new` would need Python.
    int64_t* new_int64s(size_t count)
    void* own_thread

ctypedef pair[size_t, size_t] Words


cdef inline Words words_of(size_t first, size_t second) noexcept nogil:
    cdef Words both
    both.first, both.second = first, second
    return both


cdef inline void add_word(Text* text, int64_t word) noexcept nogil:
    text.append(<const char*>&word, sizeof(word))


cdef inline const char* either(bint first, const char* one, const char* other) noexcept nogil:
    return one if first else other
