# The same recipe builds against a real toolkit. For aclsim:
#   ASCEND_CUSTOM_PATH=$(aclsim home) cmake -S . -B build && cmake --build build
#   aclsim run -- build/column_sums
cmake_minimum_required(VERSION 3.14)
project(column_sums CXX)
set(CMAKE_CXX_STANDARD 11)

set(TOOLKIT /usr/local/Ascend/cann)
if(DEFINED ENV{ASCEND_CUSTOM_PATH})
    set(TOOLKIT $ENV{ASCEND_CUSTOM_PATH})
endif()

add_executable(column_sums column_sums.cpp)
target_include_directories(column_sums PRIVATE ${TOOLKIT}/include ${TOOLKIT}/include/aclnn)
target_link_libraries(column_sums PRIVATE
    ${TOOLKIT}/lib64/libascendcl.so
    ${TOOLKIT}/lib64/libnnopbase.so
    ${TOOLKIT}/lib64/libopapi_math.so)
