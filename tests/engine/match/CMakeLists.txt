shashki_tests(match USES match)
