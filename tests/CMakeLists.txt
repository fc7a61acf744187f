add_library(stand_in_nvidia MODULE support/stand_in_nvidia.cpp)
add_library(windows_drive MODULE support/windows_drive.cpp)
target_link_libraries(windows_drive PRIVATE ${CMAKE_DL_LIBS})

add_library(test_support STATIC support/fixtures.cpp support/main.cpp support/suite.cpp support/training.cpp)
target_link_libraries(test_support PUBLIC headroom_core Qt6::Test Qt6::Widgets OpenCV::imgcodecs OpenCV::imgproc)
target_compile_definitions(test_support INTERFACE
    HEADROOM_SOURCE="${PROJECT_SOURCE_DIR}"
    HEADROOM_PROGRAM="$<TARGET_FILE:headroom>"
    STAND_IN_NVIDIA="$<TARGET_FILE:stand_in_nvidia>")
target_precompile_headers(test_support PRIVATE ${HEADROOM_QT_HEADERS})

# Without ThreadSanitizer these are only kept compiling.
set(handover_sources support/openmp_handovers.cpp support/qt_handovers.cpp)
add_library(handovers OBJECT ${handover_sources})
target_link_libraries(handovers PRIVATE LibTorch::LibTorch Qt6::Core)
if(HEADROOM_SANITIZERS STREQUAL "thread")
    target_compile_options(handovers PRIVATE -fno-sanitize=thread)
    target_sources(test_support INTERFACE $<TARGET_OBJECTS:handovers>)
    foreach(source IN LISTS handover_sources)
        file(READ ${source} wrappers)
        string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" symbols "${wrappers}")
        list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
        target_link_options(test_support INTERFACE ${symbols})
    endforeach()
endif()

# A program of several suites. Each source holds one, named after the file, and becomes one test.
function(add_suites program)
    add_executable(${program} ${ARGN})
    target_link_libraries(${program} PRIVATE test_support)
    target_precompile_headers(${program} PRIVATE ${HEADROOM_QT_HEADERS} <QTest>)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    add_dependencies(${program} headroom stand_in_nvidia)
    compile_by_folder(${program})
    # In a unity build GCC takes each source for a header, and would warn of every helper that a suite's lambda captures.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source IN LISTS ARGN)
        get_filename_component(name "${source}" NAME_WE)
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

add_suites(engine_tests
    core/nn/test_backbones.cpp
    core/nn/test_cpu_kernels.cpp
    core/nn/test_networks.cpp
    core/nn/test_step.cpp
    core/tasks/detect/test_detectors.cpp
    core/tasks/pose/test_pose_networks.cpp
    core/tasks/test_custom_task.cpp
    core/training/test_pretrained_weights.cpp
    core/weights/test_hub.cpp
    core/weights/test_safetensors.cpp
)
target_sources(engine_tests PRIVATE support/stand_in_hub.cpp support/tensors.cpp)
target_link_libraries(engine_tests PRIVATE headroom_rig Qt6::Network)
target_compile_definitions(engine_tests PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(engine_tests PRIVATE <ATen/core/Tensor.h>)

add_suites(workbench_tests
    app/cli/test_command_line.cpp
    app/test_accessibility.cpp
    app/test_main_window.cpp
    core/config/test_settings.cpp
    core/datasets/test_health.cpp
    core/distributed/test_ranks.cpp
    core/formats/test_all_labels.cpp
    core/formats/test_ambiguous_labels.cpp
    core/formats/test_box_formats.cpp
    core/formats/test_class_folders.cpp
    core/formats/test_convert.cpp
    core/formats/test_format_probes.cpp
    core/formats/test_label_selection.cpp
    core/formats/test_label_studio_and_via.cpp
    core/formats/test_object_formats.cpp
    core/formats/test_open_dataset.cpp
    core/formats/test_pose_formats.cpp
    core/formats/test_public_dataset_formats.cpp
    core/formats/test_round_trips.cpp
    core/formats/test_shape_and_table_formats.cpp
    core/formats/test_zip_archives.cpp
    core/inference/test_evaluation.cpp
    core/inference/test_prediction_writers.cpp
    core/io/test_encodings.cpp
    core/jobs/test_queue.cpp
    core/labelling/test_assistance.cpp
    core/labelling/test_label_projects.cpp
    core/media/test_camera.cpp
    core/media/test_channels.cpp
    core/media/test_image_files.cpp
    core/media/test_video_frames.cpp
    core/pipeline/test_pipeline.cpp
    core/pipeline/test_pose_augmentation.cpp
    core/planning/test_auto_settings.cpp
    core/planning/test_planner.cpp
    core/planning/test_time_plan.cpp
    core/review/test_review.cpp
    core/runs/test_backups.cpp
    core/runs/test_checkpoints.cpp
    core/runs/test_trend.cpp
    core/sweeps/test_halving.cpp
    core/sweeps/test_sweeps.cpp
    core/system/test_sensors.cpp
    core/tasks/detect/test_box_algorithms.cpp
    core/tasks/detect/test_detection.cpp
    core/tasks/instances/test_instance_segmentation.cpp
    core/tasks/instances/test_object_algorithms.cpp
    core/tasks/pose/test_keypoints.cpp
    core/tasks/pose/test_pose_estimation.cpp
    core/tasks/pose/test_several_animals.cpp
    core/tracking/test_motion.cpp
    core/tracking/test_proofreading.cpp
    core/tracking/test_tracking.cpp
    core/training/test_fault_tolerance.cpp
    core/training/test_few_labels.cpp
    core/training/test_lr_finder.cpp
    core/training/test_resuming.cpp
    core/training/test_trainer.cpp
    core/training/test_training_governor.cpp
    core/training/test_training_loop.cpp
    widgets/anchors/test_detection_pages.cpp
    widgets/camera/test_capture.cpp
    widgets/canvas/test_canvas.cpp
    widgets/charts/test_charts.cpp
    widgets/dataset/test_export_dataset_dialog.cpp
    widgets/dataset/test_reading_page.cpp
    widgets/dataset/test_sample_browser.cpp
    widgets/feedback/test_feedback.cpp
    widgets/keypoints/test_pose_pages.cpp
    widgets/labelling/test_label_page.cpp
    widgets/measure/test_measure_panel.cpp
    widgets/parameters/test_model_page.cpp
    widgets/queue/test_queue_page.cpp
    widgets/results/test_results_page.cpp
    widgets/runs/test_runs_page.cpp
    widgets/sweep/test_sweep_page.cpp
    widgets/tracks/test_tracks_panel.cpp
    widgets/training/test_run_status.cpp
)
target_sources(workbench_tests PRIVATE support/datasets.cpp support/german_numbers.cpp support/workbench.cpp)
target_link_libraries(workbench_tests PRIVATE headroom_window LibArchive::LibArchive OpenCV::videoio Qt6::Network)
set_source_files_properties(core/distributed/test_ranks.cpp PROPERTIES
    COMPILE_DEFINITIONS HEADROOM_HAS_C10D=$<IF:$<BOOL:${HEADROOM_HAS_C10D}>,true,false>)

add_test(NAME self_check_on_cpu COMMAND headroom-self-check cpu)
add_test(NAME test_layers COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup/test_layers.py" "${PROJECT_SOURCE_DIR}")
add_test(NAME test_setup COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup/test_setup.sh")
add_test(NAME test_install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup/test_install.sh" "${PROJECT_BINARY_DIR}" "${LibTorch_CPU}")
add_test(NAME test_platform COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup/test_platform.sh" "${PROJECT_BINARY_DIR}")
if(NOT HEADROOM_SANITIZERS) # A sanitizer must be the first library that is loaded.
    add_test(NAME test_wsl
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup/test_wsl.sh" $<TARGET_FILE:headroom> $<TARGET_FILE:windows_drive>)
endif()
add_test(NAME test_translations WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup/test_translations.py" $<TARGET_FILE:Qt6::lupdate> ${HEADROOM_LUPDATE_ARGUMENTS})

# A seeded share of the fault benchmarks, and the checks against tools in Python.
foreach(name IN ITEMS kills queue-kills damage full-disk tensorboard pycocotools outlines scikit-learn exports
        convert-pycocotools convert-sleap-io cameras instance-checks animal-checks look-alikes label-kills
        label-full-disk power-cuts manual)
    add_test(NAME quick_${name}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/bench/run.py" ${name} --quick --program $<TARGET_FILE:headroom>)
    set_tests_properties(quick_${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
endforeach()

# It takes the place of CUDA's kernels, so it needs a LibTorch without them, and a recent one for its hooks.
# A sanitizer's own memory would count against the simulated machine's.
if(NOT LibTorch_HAS_CUDA AND LibTorch_VERSION VERSION_GREATER_EQUAL 2.7 AND NOT HEADROOM_SANITIZERS)
    add_subdirectory(simulated)
endif()

foreach(program IN ITEMS browser_speed chart_speed editor_speed forecast_latency screenshots window_speed)
    add_executable(${program} bench/${program}.cpp)
    target_link_libraries(${program} PRIVATE headroom_window Qt6::Test)
endforeach()

target_sources(editor_speed PRIVATE support/workbench.cpp)
target_sources(screenshots PRIVATE support/workbench.cpp)
target_link_libraries(editor_speed PRIVATE OpenCV::imgproc)

foreach(program IN ITEMS scripted_editor simulated_labeller)
    add_executable(${program} bench/${program}.cpp)
    target_link_libraries(${program} PRIVATE headroom_core OpenCV::imgproc)
endforeach()

add_library(flush_reporter MODULE bench/flush_reporter.cpp)
set_target_properties(flush_reporter PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_executable(raw_scores bench/raw_scores.cpp)
target_link_libraries(raw_scores PRIVATE headroom_core headroom_engine)
target_compile_definitions(raw_scores PRIVATE QT_NO_KEYWORDS)

if(TARGET OpenCV::dnn)
    add_executable(opencv_dnn bench/opencv_dnn.cpp)
    target_link_libraries(opencv_dnn PRIVATE OpenCV::core OpenCV::dnn)
endif()

# fuzz/run links it with libFuzzer. Here it is only kept compiling.
add_library(fuzz_parsers OBJECT fuzz/fuzz_parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE headroom_core)
