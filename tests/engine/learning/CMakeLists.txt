shashki_tests(learning USES learning)
