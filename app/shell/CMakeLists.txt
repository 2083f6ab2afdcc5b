shashki_library(shell QT Widgets USES
    analysis
    endgames
    play
)
