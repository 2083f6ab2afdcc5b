shashki_tests(bases USES bases printed storage)
target_link_libraries(test_bases PRIVATE shashki_pdn_samples)
