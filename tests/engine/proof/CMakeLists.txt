shashki_tests(proof LABELS threads USES proof rules tables)
