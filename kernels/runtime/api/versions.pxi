# The versions of the toolkit's packages. There is no driver or firmware package.

cdef extern from "acl/acl.h":
    enum:
        ACL_PKG_NAME_DRIVER, ACL_PKG_VERSION_MAX_SIZE

    ctypedef struct aclCANNPackageVersion:
        char version[128]
        char majorVersion[64]
        char minorVersion[64]
        char releaseVersion[64]
        char patchVersion[64]


cdef Text version_of(Text package) noexcept nogil:
    """Three numbers with dots between them. A hyphen in the name may stand for an underscore."""
    cdef Text wanted = joined(split(package, "-"), "_")
    cdef vector[Text] names
    for entry in package_versions:
        if joined(split(entry.first, "-"), "_") == wanted:
            return entry.second
        names.push_back(entry.first)
    fail_with(INVALID_FILE, ONLY_ASKING, NULL, say(
        "the package {} is not installed. Ask for one of {}.", quoted(package),
        joined(names, ", ")))
    return Text()


cdef bint aclsysGetVersionStr(const char* package, char* text) noexcept nogil:
    if is_null("versionStr", text) or is_null("pkgName", package):
        return True
    cdef Text version = version_of(Text(package))
    return failed() or give_text(text, "its size", ACL_PKG_VERSION_MAX_SIZE, version, INTERNAL)


cdef bint aclsysGetVersionNum(const char* package, int32_t* number) noexcept nogil:
    if is_null("versionNum", number) or is_null("pkgName", package):
        return True
    cdef vector[Text] parts = split(version_of(Text(package)), ".")
    if not failed():
        number[0] = <int32_t>(whole_number(parts[0]) * 10_000_000 + whole_number(parts[1]) * 100_000
                              + whole_number(parts[2]) * 1000)
    return failed()


cdef bint aclsysGetCANNVersion(int32_t name, aclCANNPackageVersion* found) noexcept nogil:
    cdef vector[Text] packages = split(
        Text("runtime runtime bisheng-compiler hccl oam_tools ops_legacy ops_legacy driver"), " ")
    if is_null("version", found) or is_outside("name", name, 0, ACL_PKG_NAME_DRIVER, BAD_ARGUMENT):
        return True
    cdef Text version = version_of(packages[name])
    cdef vector[Text] parts = split(version, ".")
    if failed():
        return True
    memset(found, 0, sizeof(aclCANNPackageVersion))
    memcpy(found.version, version.c_str(), version.size())
    memcpy(found.majorVersion, parts[0].c_str(), parts[0].size())
    memcpy(found.minorVersion, parts[1].c_str(), parts[1].size())
    memcpy(found.releaseVersion, parts[2].c_str(), parts[2].size())
    found.patchVersion[0] = c"0"
    return False
