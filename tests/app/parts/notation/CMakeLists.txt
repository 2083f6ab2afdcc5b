shashki_tests(notation QT Widgets USES notation share)
