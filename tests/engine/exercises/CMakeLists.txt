shashki_tests(exercises USES bases exercises rules storage tables)
