shashki_library(share QT Widgets PrintSupport Svg USES notation pdn)
