shashki_tests(pdn USES pdn)
