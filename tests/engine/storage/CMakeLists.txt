shashki_tests(storage USES platform storage)
