shashki_tests(book USES book rules storage)
