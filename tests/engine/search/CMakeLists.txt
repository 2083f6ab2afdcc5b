shashki_tests(search LABELS threads USES game search)
