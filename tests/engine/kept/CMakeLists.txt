shashki_tests(kept USES kept rules storage)
