shashki_tests(exercises USES bases exercises pdn printed rules storage tables)
