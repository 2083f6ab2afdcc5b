shashki_tests(levels USES game levels rules)
