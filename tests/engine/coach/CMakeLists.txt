shashki_tests(coach USES coach game levels pdn rules storage tables)
