shashki_tests(wording USES wording)
