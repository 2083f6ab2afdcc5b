shashki_library(notation QT Widgets USES board coach game pdn place rules widgets wording)
