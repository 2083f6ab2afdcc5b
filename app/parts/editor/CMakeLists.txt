shashki_library(editor QT Widgets USES bases board pdn place widgets wording)
