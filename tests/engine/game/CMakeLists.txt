shashki_tests(game USES game rules)
