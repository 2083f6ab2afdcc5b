#include "platform/files.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    shashki::surviveFileSizeLimit();
    QApplication application(argc, argv);
    QApplication::setApplicationName("shashki");
    QApplication::setApplicationVersion(SHASHKI_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Russian draughts");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption fen("fen", "Analyse this position, such as W:Wa1,Kc3:Bb6.", "FEN");
    parser.addOption(fen);
    parser.addPositionalArgument("FILE", "A PDN file to open in analysis.", "[FILE]");
    parser.process(application);

    shashki::AppContext context;
    shashki::MainWindow window(context);
    window.show();
    window.buildBasicTables();
    if (parser.isSet(fen))
        window.openFen(parser.value(fen));
    if (!parser.positionalArguments().isEmpty())
        window.openFile(parser.positionalArguments().constFirst());
    return QApplication::exec();
}
