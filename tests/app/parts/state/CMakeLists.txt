shashki_tests(state USES state)
