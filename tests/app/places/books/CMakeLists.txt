shashki_tests(books QT Widgets USES analysis book books migration rules shell training wording)
