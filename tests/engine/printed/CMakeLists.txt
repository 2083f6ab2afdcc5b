shashki_tests(printed USES pdn printed)
target_link_libraries(test_printed PRIVATE shashki_pdn_samples)
