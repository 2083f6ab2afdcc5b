shashki_tests(rules USES rules)
