find_package(Qt6 REQUIRED COMPONENTS Test Widgets)

add_library(shashki_test_support STATIC test_registry.cpp plain_rules.cpp positions.cpp write_faults.cpp)
target_include_directories(shashki_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(shashki_test_support PUBLIC Qt6::Test shashki_rules ${CMAKE_DL_LIBS})

add_library(shashki_core_test_main STATIC core_main.cpp)
target_link_libraries(shashki_core_test_main PUBLIC shashki_test_support)

add_library(shashki_widget_test_main STATIC widget_main.cpp)
target_link_libraries(shashki_widget_test_main PUBLIC shashki_test_support Qt6::Widgets)

add_library(shashki_pdn_samples STATIC pdn_samples.cpp)
target_link_libraries(shashki_pdn_samples PUBLIC shashki_test_support shashki_printed)
