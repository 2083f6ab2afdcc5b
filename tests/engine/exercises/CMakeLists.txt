shashki_tests(exercises USES bases exercises pdn rules storage tables)
