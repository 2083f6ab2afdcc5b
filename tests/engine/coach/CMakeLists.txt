shashki_tests(coach USES coach game levels printed rules storage tables)
