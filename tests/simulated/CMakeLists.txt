# The simulated GPU, the programs that run on it, and their tests.
#
# Its objects define Sensors::local() and the functions of gpu_pool.h. They come before the libraries on the
# linker's command line, so the libraries' own definitions, which have files to themselves, are left out.
add_library(simulated_gpu OBJECT
    gpu/kernels.cpp
    gpu/libraries.cpp
    gpu/memory.cpp
    gpu/runtime.cpp
    gpu/stream.cpp
)
target_link_libraries(simulated_gpu PRIVATE headroom_engine)
target_precompile_headers(simulated_gpu REUSE_FROM headroom_engine)

add_library(simulated_board OBJECT gpu/board.cpp gpu/sensors.cpp)
target_link_libraries(simulated_board PRIVATE headroom_core)

add_library(on_simulated_gpu INTERFACE)
target_sources(on_simulated_gpu INTERFACE $<TARGET_OBJECTS:simulated_gpu> $<TARGET_OBJECTS:simulated_board>)
target_link_libraries(on_simulated_gpu INTERFACE headroom_core)

add_executable(headroom-simulated $<TARGET_OBJECTS:headroom_main>)
target_link_libraries(headroom-simulated PRIVATE on_simulated_gpu headroom_cli headroom_window)
add_dependencies(headroom-simulated headroom_video translations)

add_executable(headroom-simulated-self-check $<TARGET_OBJECTS:self_check_main>)
target_link_libraries(headroom-simulated-self-check PRIVATE on_simulated_gpu headroom_rig)

add_suites(simulated_engine_tests test_gpu_step.cpp test_simulator.cpp)
target_link_libraries(simulated_engine_tests PRIVATE on_simulated_gpu headroom_rig)
target_compile_definitions(simulated_engine_tests PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(simulated_engine_tests PRIVATE <ATen/core/Tensor.h>)

add_suites(simulated_workbench_tests test_gpu_memory.cpp test_gpu_runs.cpp test_gpu_window.cpp)
target_sources(simulated_workbench_tests PRIVATE ../support/workbench.cpp)
target_link_libraries(simulated_workbench_tests PRIVATE on_simulated_gpu headroom_window OpenCV::videoio)

set_tests_properties(test_gpu_memory PROPERTIES ENVIRONMENT SIMULATED_GPU=orin-nano-8gb)
add_test(NAME test_gpu_memory_on_a_card COMMAND simulated_workbench_tests test_gpu_memory)
set_tests_properties(test_gpu_memory_on_a_card PROPERTIES ENVIRONMENT SIMULATED_GPU=gpu-4gb)
add_test(NAME test_gpu_memory_under_wsl COMMAND simulated_workbench_tests test_gpu_memory
    theLimitHolds aFailedAllocationIsRecoveredFrom aStepStaysWithinWhatIsFreeWithoutALimitBeingSet)
set_tests_properties(test_gpu_memory_under_wsl PROPERTIES
    ENVIRONMENT "SIMULATED_GPU=gpu-4gb;SIMULATED_GPU_QUIRKS=wsl=1")

add_test(NAME test_gpu_command_line
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_gpu_command_line.py" $<TARGET_FILE:headroom-simulated> $<TARGET_FILE:headroom>)

# Hopper's cuBLAS has the largest workspaces.
add_test(NAME self_check_on_simulated_gpu COMMAND headroom-simulated-self-check)
set_tests_properties(self_check_on_simulated_gpu PROPERTIES
    ENVIRONMENT "SIMULATED_GPU=gpu-11gb;SIMULATED_GPU_QUIRKS=capability=90")

# With -S, Python has only its own modules, as on the machine that a bundle is carried to.
add_test(NAME quick_gpu-check
    COMMAND python3 -B -S "${PROJECT_SOURCE_DIR}/tests/bench/gpu_check.py" --quick --skip self-check speed
            --program $<TARGET_FILE:headroom-simulated> --out "${CMAKE_CURRENT_BINARY_DIR}/gpu-check.md")
