# The readers alone, without LibTorch, for clang with libFuzzer. tests/fuzz/run builds this.
cmake_minimum_required(VERSION 3.22)
project(HeadroomFuzz LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(root "${PROJECT_SOURCE_DIR}/../..")
list(APPEND CMAKE_MODULE_PATH "${root}/cmake")

find_package(Qt6 REQUIRED COMPONENTS Gui Sql)
find_package(OpenCVParts REQUIRED COMPONENTS core imgproc imgcodecs)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET
                  hdf5 libarchive libexif libtiff-4 libwebp matio simdjson yaml-cpp zlib)

# A library, so that the linker takes only what the readers call.
set(patterns base system io annotations media datasets projects formats tracking)
list(TRANSFORM patterns REPLACE ".+" "${root}/core/\\0/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
list(FILTER sources EXCLUDE REGEX "startup|video_module")
add_library(readers STATIC ${sources} "${root}/core/config/pipeline_config.cpp"
            "${root}/core/tasks/pose/animal_labels.cpp" "${root}/core/weights/safetensors_header.cpp")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
target_compile_options(readers PUBLIC ${sanitizers} -O1 -gline-tables-only -Wno-deprecated-declarations)
target_link_options(readers PUBLIC ${sanitizers})
target_compile_definitions(readers PUBLIC _GLIBCXX_ASSERTIONS SIMDJSON_DEVELOPMENT_CHECKS=0)
target_include_directories(readers PUBLIC "${root}")
target_precompile_headers(readers PUBLIC <QCoreApplication> <QDir> <QImage> <QJsonArray> <QJsonObject>
                          <opencv2/core.hpp> <filesystem> <functional> <map> <span> <stop_token> <variant>)
target_link_libraries(readers PUBLIC Qt6::Gui Qt6::Sql OpenCV::core OpenCV::imgproc OpenCV::imgcodecs PkgConfig::Libraries)

add_executable(fuzz_parsers fuzz_parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE readers)
