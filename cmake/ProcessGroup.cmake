# Gives `target` as much of c10d as this LibTorch has: Gloo and NCCL, Gloo alone, or neither.

option(HEADROOM_C10D "Let several processes train one run, if LibTorch has c10d" ON)

# Sets `result` to whether a source of core/distributed compiles and links. Versions and vendors differ too
# much for any lighter test. The answer is cached for each LibTorch.
function(try_backend result source includes definitions)
    string(MD5 key "${LibTorch_CPU} ${LibTorch_VERSION} ${source} ${includes}")
    if(NOT DEFINED HEADROOM_BUILDS_${key})
        set(folder "${CMAKE_CURRENT_BINARY_DIR}/c10d")
        file(WRITE "${folder}/main.cpp" "int main() {}\n")
        try_compile(HEADROOM_BUILDS_${key} "${folder}"
            SOURCES "${folder}/main.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/distributed/${source}"
            CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${PROJECT_SOURCE_DIR};${includes}"
            COMPILE_DEFINITIONS ${definitions}
            LINK_LIBRARIES LibTorch::LibTorch ${ARGN}
            CXX_STANDARD 20
            OUTPUT_VARIABLE log)
        file(WRITE "${folder}/${source}.log" "${log}")
    endif()
    set(${result} ${HEADROOM_BUILDS_${key}} PARENT_SCOPE)
endfunction()

function(add_process_group target)
    set(includes "${CMAKE_CURRENT_BINARY_DIR}/c10d/include")
    configure_file("${PROJECT_SOURCE_DIR}/cmake/gloo_declarations.h.in" "${includes}/gloo/context.h" COPYONLY)
    foreach(header IN ITEMS algorithm.h common/error.h rendezvous/store.h transport/device.h)
        file(CONFIGURE OUTPUT "${includes}/gloo/${header}" CONTENT "#include <gloo/context.h>\n")
    endforeach()
    set(definitions -DUSE_DISTRIBUTED -DUSE_C10D_GLOO)
    if(HEADROOM_C10D AND LibTorch_VERSION VERSION_GREATER_EQUAL 2.7)
        try_backend(has_gloo gloo_backend.cpp "${includes}" "${definitions}")
    endif()
    set(HEADROOM_HAS_C10D ${has_gloo} CACHE INTERNAL "Whether a run can have several ranks")

    # With c10d it is compiled all the same, so that it cannot rot.
    add_library(headroom_no_c10d OBJECT distributed/process_group_absent.cpp)
    target_link_libraries(headroom_no_c10d PRIVATE Qt6::Core)
    if(NOT has_gloo)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:headroom_no_c10d>)
        return()
    endif()

    add_library(headroom_c10d OBJECT distributed/gloo_backend.cpp distributed/process_group_c10d.cpp)
    target_link_libraries(headroom_c10d PRIVATE LibTorch::LibTorch Qt6::Network)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:headroom_c10d>)
    if(LibTorch_HAS_CUDA)
        get_filename_component(lib "${LibTorch_CPU}" DIRECTORY)
        file(GLOB cuda_includes "${lib}/../../nvidia/*/include" "${lib}/../../triton/backends/nvidia/include")
        file(GLOB toolkit_includes /usr/local/cuda/include)
        list(APPEND includes ${cuda_includes} ${toolkit_includes})
        try_backend(has_nccl nccl_backend.cpp "${includes}" "${definitions};-DUSE_C10D_NCCL" "${lib}/libc10_cuda.so")
    endif()
    if(has_nccl)
        list(APPEND definitions -DUSE_C10D_NCCL)
        target_sources(headroom_c10d PRIVATE distributed/nccl_backend.cpp)
        target_link_libraries(${target} PRIVATE "${lib}/libc10_cuda.so")
    endif()
    target_include_directories(headroom_c10d SYSTEM PRIVATE ${includes})
    target_compile_definitions(headroom_c10d PRIVATE
        ${definitions} QT_NO_KEYWORDS HEADROOM_HAS_NCCL=$<IF:$<BOOL:${has_nccl}>,true,false>)
endfunction()
