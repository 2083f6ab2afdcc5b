shashki_tests(background USES background)
