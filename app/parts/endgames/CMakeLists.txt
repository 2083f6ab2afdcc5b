shashki_library(endgames QT Widgets USES background platform state storage tables widgets wording)
