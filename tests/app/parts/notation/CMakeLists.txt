shashki_tests(notation QT Widgets USES notation pdn platform printed rules share)
