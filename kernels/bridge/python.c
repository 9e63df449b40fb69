/* Runs work in Python for any thread: in place if it holds the GIL, or else on the planner thread.
 *
 * A thread cannot stop waiting for the GIL, but it can stop waiting for another thread. A caller
 * that has waited long sends a scout to take the GIL and drop it. That tells a slow plan, which
 * may take its time, from a GIL that never comes.
 */
#include "python_parts.h"

#include "python.h"

enum {
    TICK_MS = 100, /* Waits count ticks, so that a stop in a debugger uses up no patience. */
    TICKS_TO_SCOUT = 5,
    TICKS_TO_FAIL = PATIENCE_SECONDS * 1000 / TICK_MS,
    IDLE_MS = 200, /* A process whose main ended in pthread_exit lives this much longer. */
    OWN_STACK = 16 << 20,
    LEAST_STACK = 256 << 10, /* to plan in place: nested imports need the most */
};

#define WITHIN " within " Py_STRINGIFY(PATIENCE_SECONDS) " s"
static const char NO_GIL[] =
    "Planning this operator needs Python's GIL, and another thread did not release it" WITHIN
    ". Release the GIL in any thread that waits for this one, or for a lock that this one holds.";
static const char NO_LOADER[] =
    "Planning this operator loads libraries, and the dynamic loader was not free" WITHIN
    ". Call operators after dlopen has returned, not from a constructor of the library it loads.";
static const char NO_THREAD[] =
    "Planning this operator needs a thread, and none could be started. Raise the process's limits "
    "on threads and address space.";

typedef struct Job {
    void (*work)(void *), (*drop)(void *);
    void *argument;
    const char *failure;
    bool finished, left_running;
    pthread_cond_t changed;
    struct Job *next;
} Job;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t posted;
static struct State {
    Job *waiting, *running;
    Job left; /* a copy of the running job, if its caller has stopped waiting */
    bool has_planner, ended_by_python;
    const char *scout_waits; /* the message for what the scout waits for, if there is one out */
    unsigned long scouts_back;
} state;

static bool start_thread(void *(*body)(void *)) {
    pthread_t thread;
    pthread_attr_t attributes; /* It inherits the mask of a caller that holds `lock`: no signals. */
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, OWN_STACK);
    bool started = !pthread_create(&thread, &attributes, body, NULL);
    pthread_attr_destroy(&attributes);
    if (started) pthread_detach(thread);
    return started;
}

/* With the GIL. */
static const char *prepare(void) {
    watch_interpreter();
    return import_planner();
}

/* The job is taken only once the GIL has come. */
static void run_next(const char *failure) {
    pthread_mutex_lock(&lock);
    Job job = {0};
    if ((state.running = state.waiting)) {
        state.running->failure = failure;
        state.waiting = state.running->next;
        job.work = state.running->work;
        job.argument = state.running->argument;
    }
    pthread_mutex_unlock(&lock);
    if (job.work && !failure) job.work(job.argument);
}

/* Python ends a thread that asks for the GIL during finalisation. */
static void ended_by_python(void *unused) {
    close_gate();
    leave_gate();
    pthread_mutex_lock(&lock);
    state.ended_by_python = true;
    pthread_mutex_unlock(&lock);
}

static void visit_python(void) {
    const char *failure = enter_gate(true);
    if (failure) return run_next(failure);
    pthread_cleanup_push(ended_by_python, NULL);
    if ((failure = start_python())) {
        run_next(failure);
    } else {
        PyGILState_STATE gil = py->PyGILState_Ensure();
        run_next(prepare());
        py->PyGILState_Release(gil);
    }
    pthread_cleanup_pop(false);
    leave_gate();
}

static void *serve(void *unused) {
    set_float_mode(FLOAT_MODE_IEEE);
    pthread_setname_np(pthread_self(), "aclsim-planner");
    pthread_mutex_lock(&lock);
    while (state.waiting) {
        pthread_mutex_unlock(&lock);
        ignore_leaks(true);
        visit_python();
        ignore_leaks(false);
        pthread_mutex_lock(&lock);
        if (state.running) {
            state.running->finished = true;
            pthread_cond_signal(&state.running->changed);
            state.running = NULL;
        }
        Job left = state.left;
        state.left.drop = NULL;
        pthread_mutex_unlock(&lock);
        if (left.drop) left.drop(left.argument);
        pthread_mutex_lock(&lock);
        struct timespec end = after_ms(IDLE_MS);
        while (!state.waiting && !pthread_cond_timedwait(&posted, &lock, &end)) {}
    }
    state.has_planner = false;
    pthread_mutex_unlock(&lock);
    return NULL;
}

static void *scout(void *unused) {
    Dl_info place;
    dladdr((void *)scout, &place); /* takes the dynamic loader's lock */
    pthread_mutex_lock(&lock);
    state.scout_waits = NO_GIL;
    pthread_mutex_unlock(&lock);
    if (!enter_gate(true)) {
        pthread_cleanup_push(ended_by_python, NULL);
        if (python_is_ready()) py->PyGILState_Release(py->PyGILState_Ensure());
        pthread_cleanup_pop(false);
        leave_gate();
    }
    pthread_mutex_lock(&lock);
    state.scout_waits = NULL;
    state.scouts_back++;
    pthread_mutex_unlock(&lock);
    return NULL;
}

/* These four are called with `lock`. */
static bool post(Job *job) {
    if (!state.has_planner && !(state.has_planner = start_thread(serve))) return false;
    Job **end = &state.waiting;
    while (*end) end = &(*end)->next;
    *end = job;
    pthread_cond_signal(&posted);
    return true;
}

static void withdraw(Job *job, const char *failure) {
    Job **place = &state.waiting;
    while (*place && *place != job) place = &(*place)->next;
    if (*place) *place = job->next;
    if ((job->left_running = state.running == job)) state.running = NULL, state.left = *job;
    job->failure = failure;
    job->finished = true;
}

static void send_scout(void) {
    if (!state.scout_waits && start_thread(scout)) state.scout_waits = NO_LOADER;
}

static void wait_for(Job *job, const sigset_t *signals) {
    unsigned long scouts_back = state.scouts_back;
    for (int ticks = 1;; ticks++) {
        struct timespec end = after_ms(TICK_MS);
        while (!job->finished && !pthread_cond_timedwait(&job->changed, &lock, &end)) {}
        if (job->finished) return;
        if (scouts_back != state.scouts_back) scouts_back = state.scouts_back, ticks = 0;
        if (state.ended_by_python || python_has_ended()) return withdraw(job, PYTHON_ENDED);
        if (ticks >= TICKS_TO_FAIL && (state.running != job || state.scout_waits))
            return withdraw(job, state.scout_waits ? state.scout_waits : NO_THREAD);
        if (ticks >= TICKS_TO_SCOUT) send_scout();
        unlock_with_signals(&lock, signals); /* The program's handlers run here. */
        lock_without_signals(&lock, NULL);
    }
}

static const char *hand_over(Job *job) {
    sigset_t signals;
    init_monotonic(&job->changed);
    lock_without_signals(&lock, &signals);
    if (post(job)) wait_for(job, &signals);
    else job->failure = NO_THREAD;
    unlock_with_signals(&lock, &signals);
    pthread_cond_destroy(&job->changed);
    return job->failure;
}

static bool has_room_on_stack(void) {
    static __thread void *lowest;
    pthread_attr_t attributes;
    if (!lowest && !pthread_getattr_np(pthread_self(), &attributes)) {
        size_t size;
        pthread_attr_getstack(&attributes, &lowest, &size);
        pthread_attr_destroy(&attributes);
    }
    return (intptr_t)__builtin_frame_address(0) - (intptr_t)lowest >= LEAST_STACK;
}

static const char *run_with_own_gil(Job *job) {
    const char *failure = NULL;
    if (has_room_on_stack() && !enter_gate(false)) {
        uint64_t mode = get_float_mode();
        set_float_mode(FLOAT_MODE_IEEE);
        if (!(failure = prepare())) job->work(job->argument);
        set_float_mode(mode);
        leave_gate();
    } else {
        PyThreadState *own = py->PyEval_SaveThread();
        failure = hand_over(job);
        py->PyEval_RestoreThread(own);
    }
    return failure;
}

static void before_first_plan(void) {
    watch_forks(); /* again: the last handler to be registered runs first */
    watch_exit();
    tzset(); /* Python's start and a failed call's message both need the zone, at once. */
}

const char *aclsim_with_python(void (*work)(void *), void (*drop)(void *), void *argument) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    Job job = {.work = work, .drop = drop, .argument = argument};
    int error = errno, cancelling;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelling);
    pthread_once(&once, before_first_plan);
    const char *failure = find_python();
    if (!failure && python_has_ended()) failure = PYTHON_ENDED;
    if (!failure) failure = (holds_gil() ? run_with_own_gil : hand_over)(&job);
    if (failure && !job.left_running) drop(argument);
    pthread_setcancelstate(cancelling, NULL);
    errno = error;
    return failure;
}

int aclsim_python_is_exiting(void) {
    static const char ASK[] = /* The main thread counts as ended before the first of them. */
        "import sys\n"
        "if sys.modules['threading'].main_thread().is_alive(): raise LookupError\n";
    if (find_python() || !holds_gil()) return false;
    PyObject *names = py->Py_BuildValue("{}");
    bool exiting = run_python(ASK, names);
    py->Py_DecRef(names);
    return exiting;
}

void *aclsim_lend_gil(void) { return holds_gil() ? py->PyEval_SaveThread() : NULL; }

void aclsim_take_gil_back(void *lent) { py->PyEval_RestoreThread(lent); }

static void start_afresh(void) {
    pthread_mutex_init(&lock, NULL);
    init_monotonic(&posted);
    state = (struct State){0};
}

/* These run after the gate's wait, so that no thread is amid a change of the state in a fork. */
static void before_fork(void) { pthread_mutex_lock(&lock); }

static void after_fork(void) { pthread_mutex_unlock(&lock); }

static void in_child(void) {
    after_fork();
    start_afresh();
}

__attribute__((constructor)) static void on_load(void) {
    start_afresh();
    pthread_atfork(before_fork, after_fork, in_child);
}
