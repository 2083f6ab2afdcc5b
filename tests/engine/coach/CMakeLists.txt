shashki_tests(coach USES coach storage)
