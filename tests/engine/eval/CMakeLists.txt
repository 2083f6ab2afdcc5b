shashki_tests(eval USES eval rules)
