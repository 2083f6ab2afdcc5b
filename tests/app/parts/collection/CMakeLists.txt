shashki_tests(collection QT Widgets USES coach collection editor pdn state)
