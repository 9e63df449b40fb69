/* Plain C, with the runtime loaded by dlopen. */
#include <dlfcn.h>
#include <stdio.h>

#include "acl/acl.h"

int main(int count, char **words) {
    void *library = dlopen(words[count - 1], RTLD_NOW | RTLD_LOCAL);
    aclError (*get_count)(uint32_t *);
    const char *(*get_message)(void);
    uint32_t devices = 0;
    *(void **)&get_count = dlsym(library, "aclrtGetDeviceCount");
    *(void **)&get_message = dlsym(library, "aclGetRecentErrMsg");
    aclError status = get_count(&devices);
    printf("%d %u %s", status, devices, status == ACL_SUCCESS ? "" : get_message());
    return dlclose(library);
}
