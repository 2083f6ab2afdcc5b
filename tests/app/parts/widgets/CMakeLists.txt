shashki_tests(widgets QT Widgets USES widgets)
