shashki_tests(hub USES hub LABELS threads)
