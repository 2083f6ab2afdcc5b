shashki_tests(collection QT Widgets USES collection)
