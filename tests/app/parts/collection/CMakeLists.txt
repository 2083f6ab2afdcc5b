shashki_tests(collection QT Widgets USES bases coach collection editor state)
