cmake_minimum_required(VERSION 3.22)
project(Graphveil VERSION 0.1.0 LANGUAGES C CXX)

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

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets PrintSupport Svg)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_library(MATIO_LIBRARY matio REQUIRED)
find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 REQUIRED)
find_path(NANOFLANN_INCLUDE_DIR nanoflann.hpp REQUIRED)

# From scripts/install-arrow, whose libraries have only versioned names, or else from the system.
set(own_arrow ${PROJECT_SOURCE_DIR}/build/arrow/pyarrow)
file(GLOB arrow_libraries CONFIGURE_DEPENDS ${own_arrow}/libparquet.so.* ${own_arrow}/libarrow.so.*)
add_library(graphveil_arrow INTERFACE)
if(GRAPHVEIL_PARQUET AND arrow_libraries)
    target_include_directories(graphveil_arrow SYSTEM INTERFACE ${own_arrow}/include)
    # This libparquet exports its own OpenSSL. Unless the system's is loaded first, Qt's TLS mixes the two and crashes.
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    target_link_libraries(graphveil_arrow INTERFACE -Wl,--push-state,--no-as-needed,${OPENSSL_CRYPTO_LIBRARY},--pop-state ${arrow_libraries})
    target_compile_definitions(graphveil_arrow INTERFACE GRAPHVEIL_PARQUET)
    install(FILES ${arrow_libraries} DESTINATION lib/graphveil)
    file(GLOB arrow_notices ${own_arrow}-*.dist-info/licenses/*)
    install(FILES ${arrow_notices} DESTINATION share/doc/graphveil/arrow)
    set(CMAKE_INSTALL_RPATH $ORIGIN/../lib/graphveil)
elseif(GRAPHVEIL_PARQUET)
    find_package(Parquet 21 QUIET CONFIG)
    if(Parquet_FOUND)
        target_link_libraries(graphveil_arrow INTERFACE Parquet::parquet_shared)
        target_compile_definitions(graphveil_arrow INTERFACE GRAPHVEIL_PARQUET)
    else()
        message(STATUS "Apache Arrow was not found, so this build will not read Parquet. Run scripts/install-arrow.")
    endif()
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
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
    add_subdirectory(views)
endif()
add_subdirectory(app)
if(GRAPHVEIL_WINDOW)
    add_subdirectory(translations)
    add_subdirectory(resources)
endif()
include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
