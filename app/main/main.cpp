#include "migration/migration.h"
#include "platform/files.h"
#include "shell/main_window.h"
#include "storage/user_folders.h"
#include "wording/line_text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDateTime>

namespace {

/// Gives the backup that the window was closed for, if it was.
std::optional<shashki::Backup> runWindow(const std::function<void(shashki::MainWindow&)>& begin) {
    const shashki::Migration migration = shashki::migrateOldFiles();
    shashki::AppContext context;
    migration.tell(context.notices);
    shashki::MainWindow window(context);
    window.show();
    window.buildBasicTables();
    begin(window);
    QApplication::exec();
    return window.backupToRestore();
}

} // namespace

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
    const QCommandLineOption rules("variant", "Analyse by these rules: russian, brazilian or giveaway.",
                                   "NAME", "russian");
    parser.addOptions({fen, rules});
    parser.addPositionalArgument("FILE", "A PDN file to open in analysis.", "[FILE]");
    parser.process(application);
    const auto variant = shashki::variantFromJson(parser.value(rules));
    if (!variant) {
        qCritical("--variant takes russian, brazilian or giveaway, not \"%s\".",
                  qPrintable(parser.value(rules)));
        // On Windows, where there is no console, this is what the user sees.
        parser.showHelp(2);
    }

    std::optional<shashki::Backup> backup = runWindow([&](shashki::MainWindow& window) {
        if (parser.isSet(fen))
            window.openFen(parser.value(fen), *variant);
        else if (parser.isSet(rules))
            window.openFen(shashki::fenString(shashki::Position::start()), *variant);
        if (!parser.positionalArguments().isEmpty())
            window.openFile(parser.positionalArguments().constFirst());
        else if (!parser.isSet(fen) && !parser.isSet(rules))
            window.greetNewcomer();
    });
    while (backup) {
        const QString kept = shashki::dataFolder() + "/before-" +
                             QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss") + '.' +
                             shashki::backupSuffix;
        const auto restored = shashki::restoreBackup(*backup, kept);
        backup = runWindow([&](shashki::MainWindow& window) { window.tellOfRestoring(restored, kept); });
    }
    // On Windows Qt renames this function, and so it has to return something.
    return 0;
}
