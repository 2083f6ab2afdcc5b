shashki_tests(books QT Widgets USES analysis book books deep migration rules shell training wording)
