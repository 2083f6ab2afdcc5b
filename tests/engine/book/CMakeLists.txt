shashki_tests(book USES book)
