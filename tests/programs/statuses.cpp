// Reads phase-one calls from a file named by CASES, and prints each status and first message.
#include <fstream>

#include "harness.h"

static std::ifstream in;

static int64_t number() {
    int64_t value = -1;
    in >> value;
    return value;
}

static Dims numbers(int64_t count) {
    Dims values;
    while (count-- > 0) values.push_back(number());
    return values;
}

static aclTensor *next_tensor() {
    int64_t rank = number();
    if (rank < 0) return nullptr;
    Dims shape = numbers(rank), strides = numbers(rank), rest = numbers(4);
    return aclCreateTensor(shape.data(), rank, aclDataType(rest[0]), strides.data(), rest[1], aclFormat(rest[2]),
                           &rest[3], 1, nullptr);
}

static int phase_one(const std::string &name, uint64_t *size, aclOpExecutor **executor) {
    aclTensor *x = next_tensor();
    if (name == "InplaceLog1p") return aclnnInplaceLog1pGetWorkspaceSize(x, size, executor);
    if (name == "Log1p") return aclnnLog1pGetWorkspaceSize(x, next_tensor(), size, executor);
    if (name == "Logdet") return aclnnLogdetGetWorkspaceSize(x, next_tensor(), size, executor);
    if (name == "Slogdet") {
        aclTensor *sign = next_tensor();
        return aclnnSlogdetGetWorkspaceSize(x, sign, next_tensor(), size, executor);
    }
    if (name == "Cast") {
        auto dtype = aclDataType(number());
        return aclnnCastGetWorkspaceSize(x, dtype, next_tensor(), size, executor);
    }
    int64_t count = number();
    aclIntArray *dims = count < 0 ? nullptr : aclCreateIntArray(numbers(count).data(), count);
    Dims rest = numbers(2);
    return aclnnReduceSumGetWorkspaceSize(x, dims, rest[0], aclDataType(rest[1]), next_tensor(), size, executor);
}

SCENARIO(statuses) {
    in.open(std::getenv("CASES"));
    for (std::string name, null; in >> name >> null;) {
        uint64_t size;
        aclOpExecutor *executor = nullptr;
        int status = phase_one(name, null == "size" ? nullptr : &size, null == "executor" ? nullptr : &executor);
        const char *text = aclGetRecentErrMsg();
        REQUIRE(!status == !text && !status == !!executor);
        std::printf("%d %s\f", status, text ? text : "");
    }
}
