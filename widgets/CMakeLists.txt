# Widgets get plain values from the core, and never see LibTorch.
add_library(headroom_widgets STATIC
    anchors/anchor_editor.cpp
    anchors/anchor_picture.cpp
    anchors/anchor_plot.cpp
    charts/axis_style.cpp
    charts/chart.cpp
    charts/chart_stack.cpp
    charts/series.cpp
    charts/trace.cpp
    common/background_job.cpp
    common/banner.cpp
    common/picture_grid.cpp
    common/style.cpp
    dataset/box_layer.cpp
    dataset/class_list.cpp
    dataset/data_page.cpp
    dataset/filter_bar.cpp
    dataset/health_report.cpp
    dataset/histograms.cpp
    dataset/image_view.cpp
    dataset/pose_layer.cpp
    dataset/pyramid_item.cpp
    dataset/sample_browser.cpp
    dataset/sample_model.cpp
    dataset/sample_viewer.cpp
    dataset/scan_page.cpp
    dataset/thumbnail_grid.cpp
    dataset/welcome_page.cpp
    forecaster.cpp
    keypoints/keypoint_editor.cpp
    keypoints/mirror_table.cpp
    parameters/advice_list.cpp
    parameters/effect_preview.cpp
    parameters/memory_bar.cpp
    parameters/model_page.cpp
    parameters/parameter_form.cpp
    parameters/parameter_row.cpp
    parameters/plan_panel.cpp
    project.cpp
    results/results_page.cpp
    results/score_table.cpp
    results/scrubber.cpp
    results/video_panel.cpp
    runs/checkpoint_list.cpp
    runs/comparison.cpp
    runs/errands.cpp
    runs/run_table.cpp
    runs/runs_page.cpp
    training/run_charts.cpp
    training/run_controller.cpp
    training/run_follower.cpp
    training/run_strip.cpp
    training/train_page.cpp
    training/tuning_bar.cpp
)
target_link_libraries(headroom_widgets PUBLIC headroom_core Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(headroom_widgets PRIVATE ${HEADROOM_QT_HEADERS} <QBoxLayout> <QLabel> <QPainter>
                          <QPushButton> <QThreadPool> <QUndoStack>)
set_target_properties(headroom_widgets PROPERTIES AUTOMOC ON)
