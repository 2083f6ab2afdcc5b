shashki_tests(puzzles USES puzzles)
