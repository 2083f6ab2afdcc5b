shashki_tests(books QT Widgets USES analysis book books rules shell training wording)
