shashki_tests(tables LABELS threads USES rules tables)
