shashki_tests(codec USES codec)
