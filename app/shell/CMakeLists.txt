shashki_library(shell QT Widgets USES
    analysis
    books
    endgames
    play
    training
    share
)
