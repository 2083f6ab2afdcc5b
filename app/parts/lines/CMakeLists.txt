shashki_library(lines QT Widgets USES background board eval game place rules search state widgets wording)
