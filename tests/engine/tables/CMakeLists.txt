shashki_tests(tables LABELS threads USES platform rules tables)
