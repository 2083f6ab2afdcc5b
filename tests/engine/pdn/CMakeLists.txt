shashki_tests(pdn USES bases pdn printed)
target_link_libraries(test_pdn PRIVATE shashki_pdn_samples)
