#include "main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    QApplication::setApplicationName("shashki");
    QApplication::setApplicationVersion(SHASHKI_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Russian draughts");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    shashki::AppContext context;
    shashki::MainWindow window(context);
    window.show();
    window.buildBasicTables();
    return QApplication::exec();
}
