add_library(headroom_cli STATIC
    cli/annotate.cpp
    cli/arguments.cpp
    cli/backup.cpp
    cli/cache.cpp
    cli/command_line.cpp
    cli/console.cpp
    cli/convert.cpp
    cli/devices.cpp
    cli/evaluate.cpp
    cli/export.cpp
    cli/import.cpp
    cli/inspect.cpp
    cli/lr_find.cpp
    cli/manuals.cpp
    cli/measure.cpp
    cli/pin.cpp
    cli/plan.cpp
    cli/predict.cpp
    cli/project.cpp
    cli/project_replies.cpp
    cli/proofread.cpp
    cli/queue.cpp
    cli/replies.cpp
    cli/restore.cpp
    cli/resume.cpp
    cli/runs.cpp
    cli/sample.cpp
    cli/speed.cpp
    cli/sweep.cpp
    cli/track.cpp
    cli/track_arguments.cpp
    cli/train.cpp
    cli/verify.cpp
)
target_link_libraries(headroom_cli PUBLIC headroom_core)

add_library(headroom_window STATIC
    appearance.cpp
    label_starter.cpp
    language.cpp
    main_window.cpp
    main_window_menus.cpp
    run_prompts.cpp
    workspace.cpp
)
target_link_libraries(headroom_window PUBLIC headroom_widgets)
set_target_properties(headroom_window PROPERTIES AUTOMOC ON)
compile_by_folder(headroom_cli headroom_window)

# The program on the simulated GPU has the same main().
add_library(headroom_main OBJECT main.cpp)
target_link_libraries(headroom_main PRIVATE headroom_cli headroom_window)

add_executable(headroom $<TARGET_OBJECTS:headroom_main>)
target_link_libraries(headroom PRIVATE headroom_cli headroom_window)
add_dependencies(headroom headroom_video)
