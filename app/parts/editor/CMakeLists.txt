shashki_library(editor QT Widgets USES bases board place printed widgets wording)
