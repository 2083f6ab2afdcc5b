shashki_tests(notation QT Widgets USES notation pdn platform rules share)
