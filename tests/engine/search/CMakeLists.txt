shashki_tests(search LABELS threads USES eval game platform rules search)
