# What every layer is compiled with.
add_library(graphveil_common INTERFACE)
target_link_libraries(graphveil_common INTERFACE Qt6::Core Eigen3::Eigen)
# Eigen's own threading would make results depend on the thread count.
target_compile_definitions(graphveil_common INTERFACE EIGEN_DONT_PARALLELIZE GRAPHVEIL_VERSION="${PROJECT_VERSION}")
# A matrix starts on a cache line, so that a row of 16 values lies in one line and not in two.
target_compile_definitions(graphveil_common INTERFACE EIGEN_MAX_ALIGN_BYTES=64 EIGEN_MAX_STATIC_ALIGN_BYTES=16)
add_compile_options(-fno-math-errno -fno-trapping-math -ffp-contract=fast ${OpenMP_CXX_FLAGS})

# The whole model, for the programs.
add_library(graphveil_model INTERFACE)
target_include_directories(graphveil_model INTERFACE ${PROJECT_SOURCE_DIR})

# A layer is a folder. Its include path is a link to that folder and to those that it USES, so any other header of the
# model cannot be found.
function(graphveil_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    set(target graphveil_${name})
    add_library(${target} STATIC ${sources})
    set(root ${CMAKE_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root}/model)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${root}/model/${name} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${root})
    list(TRANSFORM layer_USES PREPEND graphveil_)
    target_link_libraries(${target} PUBLIC graphveil_common ${layer_USES} PRIVATE ${layer_LIBRARIES})
    if(name STREQUAL base)
        target_precompile_headers(${target} PRIVATE <Eigen/Core> <QCoreApplication> <QJsonObject> <QCborMap> <stop_token>)
    else()
        target_precompile_headers(${target} REUSE_FROM graphveil_base)
    endif()
    target_link_libraries(graphveil_model INTERFACE ${target})
endfunction()

graphveil_layer(base LIBRARIES OpenSSL::Crypto)
graphveil_layer(numeric USES base LIBRARIES OpenMP::OpenMP_CXX)
graphveil_layer(learn USES numeric)
graphveil_layer(data USES learn)
graphveil_layer(projection USES learn)
graphveil_layer(io USES data LIBRARIES graphveil_reader_libraries)
graphveil_layer(records USES io LIBRARIES Qt6::Network)
graphveil_layer(methods USES data)
graphveil_layer(study USES data)
graphveil_layer(load USES records study)
graphveil_layer(audit USES study)
graphveil_layer(run USES audit io methods projection)
graphveil_layer(sweep USES run)
graphveil_layer(project USES load sweep LIBRARIES ZLIB::ZLIB)
graphveil_layer(synthesis USES audit)
graphveil_layer(clearance USES project synthesis)
graphveil_layer(report USES clearance)
graphveil_layer(export USES report)
graphveil_layer(reproduction USES export)
graphveil_layer(workflow USES reproduction)
target_link_libraries(graphveil_report PUBLIC Qt6::Gui)
target_link_libraries(graphveil_project PUBLIC Qt6::Sql)
target_include_directories(graphveil_data SYSTEM PRIVATE ${NANOFLANN_INCLUDE_DIR})

# GCC takes a function clone's optimisation level from the precompiled header, so the kernels do without it.
set_source_files_properties(numeric/block_product.cpp numeric/dense.cpp numeric/linear.cpp numeric/matrix.cpp
    numeric/sparse.cpp learn/adam.cpp learn/neighbours.cpp
    learn/binning.cpp learn/logistic.cpp learn/tree_grower.cpp learn/trees.cpp learn/masked_gcn.cpp projection/repulsion.cpp
    projection/umap.cpp synthesis/generator.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<NOT:$<OR:$<CONFIG:Debug>,$<BOOL:${GRAPHVEIL_SANITIZE}>>>:-O3>)
