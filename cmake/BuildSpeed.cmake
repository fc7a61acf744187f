# ccache, unity builds, and no more compile jobs than memory allows.

# The same folder as in scripts/common.sh.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(HEADROOM_CACHE "$ENV{HOME}/.cache/headroom")
else()
    set(HEADROOM_CACHE "$ENV{XDG_CACHE_HOME}/headroom")
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base folder lets a second clone hit the cache. The sloppiness lets precompiled headers do so.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_DIR=${HEADROOM_CACHE}/ccache"
        "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options(-fpch-preprocess)
    endif()
endif()

execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/jobs.sh"
                OUTPUT_VARIABLE _jobs OUTPUT_STRIP_TRAILING_WHITESPACE)
set_property(GLOBAL APPEND PROPERTY JOB_POOLS "memory_bound=${_jobs}")
set(CMAKE_JOB_POOL_COMPILE memory_bound)
set(CMAKE_JOB_POOL_PRECOMPILE_HEADER memory_bound)

# Compiles each folder of the targets as one unit. Most of a file's time goes to the templates of Qt and LibTorch, which
# a folder then instantiates once, so a first build takes a third of the time. In return, a name in an unnamed
# namespace must mean nothing else in that folder. The lint reads each file alone, so no file can lean on its neighbour's includes.
function(compile_by_folder)
    foreach(target IN LISTS ARGN)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^[^$].*\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "of/${folder}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    endforeach()
endfunction()
