shashki_tests(hub LABELS threads USES hub rules)
