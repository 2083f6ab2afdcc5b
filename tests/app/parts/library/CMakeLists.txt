shashki_tests(library USES book library storage)
# Deepen works at the lowest priority, where other tests could starve it.
set_tests_properties(library PROPERTIES RUN_SERIAL ON)
