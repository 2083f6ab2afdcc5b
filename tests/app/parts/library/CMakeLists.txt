shashki_tests(library USES book library storage)
