shashki_tests(storage USES storage)
