shashki_tests(preparation USES levels preparation printed rules search)
