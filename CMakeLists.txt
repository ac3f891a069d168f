cmake_minimum_required(VERSION 3.22)
project(Graphveil VERSION 0.2.0 LANGUAGES C CXX)

option(GRAPHVEIL_WERROR "Treat compiler warnings as errors" OFF)
option(GRAPHVEIL_WINDOW "Build the window as well as the command line" ON)
option(GRAPHVEIL_PARQUET "Read and write Parquet, if Apache Arrow is found" ON)
option(GRAPHVEIL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRAPHVEIL_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Most compile time goes to the same Qt and Eigen templates in every file, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile several files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Only the kernels gain from -O3; elsewhere it just slows the build.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_path(NANOFLANN_INCLUDE_DIR nanoflann.hpp REQUIRED)
include(cmake/readers.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>
                    $<$<BOOL:${GRAPHVEIL_WERROR}>:-Werror>)

if(GRAPHVEIL_SANITIZE)
    # Assertions stay on, in Eigen and in the standard library too.
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1 -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        $<$<BOOL:${GRAPHVEIL_FUZZ}>:-fsanitize=fuzzer-no-link>)
    add_link_options(-fsanitize=address,undefined)
endif()

# Every source file below the current folder.
function(graphveil_sources variable)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp *.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

add_subdirectory(model)
# What follows mostly calls Qt and the model, so more than -O1 only slows the build.
string(REPLACE "-O2" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# With these include guards set, moc skips two large libraries that it does not need.
set(CMAKE_AUTOMOC_MOC_OPTIONS -DEIGEN_CORE_H -DEIGEN_CORE_MODULE_H -DQCUSTOMPLOT_H)
if(GRAPHVEIL_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Svg)
    find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 REQUIRED)
    add_subdirectory(views)
endif()
add_subdirectory(app)
if(GRAPHVEIL_WINDOW)
    add_subdirectory(translations)
    add_subdirectory(resources)
    add_subdirectory(benchmarks)
endif()
include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
