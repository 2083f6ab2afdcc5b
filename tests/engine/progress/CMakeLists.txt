shashki_tests(progress USES exercises progress rules)
