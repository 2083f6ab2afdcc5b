shashki_tests(tables LABELS threads USES tables)
