cmake_minimum_required(VERSION 3.22)
project(Headroom VERSION 0.1.0 LANGUAGES CXX)

option(HEADROOM_ENGINE_ONLY "Build only the part that needs no Qt and no OpenCV" OFF)
option(HEADROOM_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# The heavy loops are LibTorch's and OpenCV's, so -O3 would only cost build time.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

include(BuildSpeed)
include(Sanitizers)
include_directories("${PROJECT_SOURCE_DIR}")
# Designated initialisers leave fields to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
                    $<$<BOOL:${HEADROOM_WARNINGS_AS_ERRORS}>:-Werror>)

# Qt sets this too, but only after the search, so with an older glibc a second configuration would rebuild all.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
find_package(LibTorch 2.0 REQUIRED)

if(HEADROOM_ENGINE_ONLY)
    add_subdirectory(core)
    add_subdirectory(app/self_check)
    return()
endif()

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Gui Network Sql Widgets Svg PrintSupport Test LinguistTools)
find_package(OpenCVParts REQUIRED COMPONENTS core imgproc imgcodecs videoio OPTIONAL_COMPONENTS dnn)
find_package(yaml-cpp REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED) # CMake's own search for HDF5 needs a C compiler.
pkg_check_modules(Hdf5 REQUIRED IMPORTED_TARGET hdf5>=1.10.7)
pkg_check_modules(Matio REQUIRED IMPORTED_TARGET matio)
pkg_check_modules(Images REQUIRED IMPORTED_TARGET libtiff-4>=4.3 libexif libwebp)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil)
find_file(PROTOZERO_HEADER protozero/pbf_builder.hpp REQUIRED)
include(QCustomPlot)

# Told that this is C++20, the moc of Qt 6.4 tries to parse <concepts> and fails.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
add_compile_definitions(HEADROOM_VERSION="${PROJECT_VERSION}")
set(HEADROOM_QT_HEADERS <QCoreApplication> <QDir> <QImage> <QJsonArray> <QJsonObject> <opencv2/core.hpp>
                        <filesystem> <functional> <map> <span> <stop_token> <variant>)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(app/self_check)

# The window finds the manual where an installation has it.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/doc/headroom")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_BINARY_DIR}/share/doc/headroom/docs" SYMBOLIC)

include(Translations)
include(Install)

enable_testing()
add_subdirectory(tests)
