shashki_tests(state USES state storage)
