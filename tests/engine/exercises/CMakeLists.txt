shashki_tests(exercises USES bases exercises game pdn printed rules storage tables)
