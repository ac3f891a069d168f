find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, since linking and compiling Qt Test many times over is slow.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*)
if(NOT GRAPHVEIL_WINDOW)
    list(FILTER suites EXCLUDE REGEX "window_test")
    list(FILTER support EXCLUDE REGEX "window_driver")
endif()
add_executable(graphveil-tests ${suites} ${support})
set_target_properties(graphveil-tests PROPERTIES AUTOMOC ON)
target_link_libraries(graphveil-tests PRIVATE graphveil_commands Qt6::Network Qt6::Test ZLIB::ZLIB
                      $<TARGET_NAME_IF_EXISTS:graphveil_window>)
add_dependencies(graphveil-tests graphveil-cli)
target_compile_definitions(graphveil-tests PRIVATE GRAPHVEIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(graphveil-tests PRIVATE <Eigen/Core> <QTest> <QJsonObject> <stop_token>)

set(slow_suites assessment audit audit_cases cohorts command_line data_window encoder figures_window people_window training_window live_training leak_detection memo methods package_commands project_window projection reference_data safe_writes search
    sweep_commands threats transport weights_and_groups window)
foreach(file ${suites})
    get_filename_component(name ${file} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${name})
    add_test(NAME ${name} COMMAND graphveil-tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
    if(NOT name IN_LIST slow_suites)
        set_tests_properties(${name} PROPERTIES LABELS quick)
    endif()
endforeach()

add_library(graphveil-peeking-method OBJECT EXCLUDE_FROM_ALL layers/method_with_study.cpp)
target_link_libraries(graphveil-peeking-method PRIVATE graphveil_methods)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --target graphveil-peeking-method)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "study/study.h.* (No such file|file not found)")

if(GRAPHVEIL_WINDOW)
    # The benchmarks that need the program's insides; scripts/benchmark runs them.
    file(GLOB probes CONFIGURE_DEPENDS benchmarks/*.cpp)
    add_executable(graphveil-probes EXCLUDE_FROM_ALL ${probes})
    target_link_libraries(graphveil-probes PRIVATE graphveil_window graphveil_commands)
endif()

if(GRAPHVEIL_FUZZ)
    add_executable(graphveil-fuzz fuzz/fuzz_readers.cpp)
    target_link_libraries(graphveil-fuzz PRIVATE graphveil_model)
    target_link_options(graphveil-fuzz PRIVATE -fsanitize=fuzzer)
    target_compile_definitions(graphveil-fuzz PRIVATE GRAPHVEIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
