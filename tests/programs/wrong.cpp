// Programs that are wrong and ignore every status. Each is named after its finding.
#include <csignal>
#include <unistd.h>

#include "harness.h"

SCENARIO(missing_sync) {
    aclrtStream stream = begin();
    char *data = upload({1});
    float host;
    log1p_on(stream, tensor(data, {1}), tensor(data, {1}));
    for (int round = 0; round < 3; round++) aclrtMemcpy(&host, 4, data, 4, ACL_MEMCPY_DEVICE_TO_HOST);
}

SCENARIO(stream_race__pool_hands_out_a_block_still_being_read) {
    aclrtStream first = begin(), second = new_stream();
    char *block = upload({1});
    log1p_on(first, tensor(block, {1}), tensor(device(4), {1}));
    aclrtMemsetAsync(block, 4, 0, 4, second);
}

SCENARIO(stream_race__shared_workspace) {
    aclrtStream streams[] = {begin(), new_stream()};
    char *data = upload({1}), *workspace = device(1 << 16);
    for (aclrtStream stream : streams) logdet_on(stream, tensor(data, {1, 1}), tensor(device(4), {}), workspace);
}

SCENARIO(use_after_free__workspace) {
    aclrtStream stream = begin();
    char *workspace = device(1 << 16);
    logdet_on(stream, tensor(upload({1}), {1, 1}), tensor(device(4), {}), workspace);
    aclrtFree(workspace);
    aclrtSynchronizeStream(stream);
}

SCENARIO(use_after_free__stale_address) {
    aclrtStream stream = begin();
    char *data = upload({1});
    aclrtFree(data);
    GIVES(161002, log1p_on(stream, tensor(data, {1}), tensor(upload({1}), {1})));
}

SCENARIO(use_after_free__descriptor_between_the_phases) {
    aclrtStream stream = begin();
    aclTensor *x = tensor(upload({1}), {1});
    uint64_t size;
    aclOpExecutor *executor;
    aclnnInplaceLog1pGetWorkspaceSize(x, &size, &executor);
    aclDestroyTensor(x);
    GIVES(161002, aclnnInplaceLog1p(nullptr, size, executor, stream));
}

SCENARIO(uninitialized_read) {
    aclrtStream stream = begin();
    log1p_on(stream, tensor(device(4), {1}), tensor(device(4), {1}));
}

SCENARIO(host_buffer_changed) {
    aclrtStream stream = begin();
    float *host = pinned(1);
    for (float value : {1, 2}) {
        *host = value;
        aclrtMemcpyAsync(device(4), 4, host, 4, ACL_MEMCPY_HOST_TO_DEVICE, stream);
    }
    aclrtSynchronizeStream(stream);
}

SCENARIO(overlapping_output) {
    aclrtStream stream = begin();
    char *data = upload({1, 2, 3});
    log1p_on(stream, tensor(data, {2}), tensor(data, {2}, {}, 1));
}

SCENARIO(leak) {
    begin();
    for (int round = 0; round < 3; round++) tensor(nullptr, {1});
    aclrtResetDevice(0);
    aclFinalize();
}

SCENARIO(out_of_bounds) {
    aclrtStream stream = begin();
    GIVES(161002, log1p_on(stream, tensor(upload({1}), {2}), tensor(device(8), {2})));
}

SCENARIO(workspace_too_small) {
    aclrtStream stream = begin();
    GIVES(161002, logdet_on(stream, tensor(upload({1}), {1, 1}), tensor(device(4), {}), device(8)));
}

SCENARIO(executor_reused) {
    aclrtStream stream = begin();
    uint64_t size;
    aclOpExecutor *executor;
    aclnnInplaceLog1pGetWorkspaceSize(tensor(upload({1}), {1}), &size, &executor);
    MUST(aclnnInplaceLog1p(nullptr, size, executor, stream));
    GIVES(161002, aclnnInplaceLog1p(nullptr, size, executor, stream));
}

SCENARIO(invalid_free) {
    begin();
    char *data = device(4);
    aclrtFree(data);
    device(4);
    GIVES(107000, aclrtFree(data));
}

// These have tests of their own.

SCENARIO(Early_read_of_a_download) {
    aclrtStream stream = begin();
    float *host = pinned(1);
    *host = 5;
    aclrtMemcpyAsync(host, 4, upload({5}), 4, ACL_MEMCPY_DEVICE_TO_HOST, stream);
    std::printf("%g ", std::fabs(*host));
    aclrtSynchronizeStream(stream);
    std::printf("%g", *host);
}

static void own_handler(int) { _exit(42); }

SCENARIO(Host_access) {
    std::signal(SIGSEGV, own_handler);
    begin();
    std::printf("%d", *static_cast<volatile char *>(device(4)));
}

SCENARIO(Other_fault) {
    std::signal(SIGSEGV, own_handler);
    begin();
    static char *volatile nowhere;
    std::printf("%d", *nowhere);
}

SCENARIO(Own_exit_status) {
    missing_sync();
    std::exit(7);
}
