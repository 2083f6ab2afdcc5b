shashki_tests(learning USES eval learning rules search)
