# The benchmarks that need the program's insides; scripts/benchmark runs them.
graphveil_sources(probes)
add_executable(graphveil-probes EXCLUDE_FROM_ALL ${probes})
target_link_libraries(graphveil-probes PRIVATE graphveil_window graphveil_commands)
