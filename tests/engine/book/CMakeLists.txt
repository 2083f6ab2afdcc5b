shashki_tests(book USES book coach puzzles)
