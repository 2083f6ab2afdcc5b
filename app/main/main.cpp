#include "migration/migration.h"
#include "platform/files.h"
#include "shell/main_window.h"
#include "storage/file_swap.h"
#include "widgets/language.h"
#include "wording/line_text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

namespace {

/// Gives the backup that the window was closed for, if it was. `folders` is let go of once the window counts
/// as open.
std::optional<shashki::Backup> runWindow(shashki::WindowLock& folders,
                                         const std::function<void(shashki::MainWindow&)>& begin) {
    const shashki::Migration migration = shashki::migrateOldFiles();
    shashki::AppContext context;
    folders.reset();
    migration.tell(context.notices);
    shashki::MainWindow window(context);
    window.show();
    window.provideTables();
    begin(window);
    QApplication::exec();
    return window.backupToRestore();
}

/// Opening a mixture of two sets of data would spoil both.
int refuseToStart(shashki::WindowLock& folders, const shashki::BackupError& error) {
    folders.reset();
    shashki::applyLanguage(shashki::Language::System);
    QMessageBox box;
    box.setTextFormat(Qt::PlainText);
    box.setText(
        shashki::MainWindow::tr("Restoring a backup stopped half-way, and cannot be taken back now. Nothing "
                                "is lost: start Shashki again once this is put right.") +
        "\n\n" + describe(error));
    box.exec();
    return 1;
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
    parser.addPositionalArgument("FILE", "Games, a pupil's results, a book or a backup.", "[FILE...]");
    parser.process(application);
    const auto variant = shashki::variantFromJson(parser.value(rules));
    if (!variant) {
        qCritical("--variant takes russian, brazilian or giveaway, not \"%s\".",
                  qPrintable(parser.value(rules)));
        // On Windows, where there is no console, this is what the user sees.
        parser.showHelp(2);
    }

    shashki::WindowLock folders = shashki::lockUserFolders();
    const auto recovered = shashki::recoverUserFolders();
    if (!recovered && shashki::isSwapUnfinished())
        return refuseToStart(folders, recovered.error());
    std::optional<shashki::Backup> backup = runWindow(folders, [&](shashki::MainWindow& window) {
        if (!recovered)
            window.tellOfRestoring(recovered.error());
        if (parser.isSet(fen))
            window.openFen(parser.value(fen), *variant);
        else if (parser.isSet(rules))
            window.openFen(shashki::fenString(shashki::Position::start()), *variant);
        if (!parser.positionalArguments().isEmpty())
            window.openFiles(parser.positionalArguments());
        else if (!parser.isSet(fen) && !parser.isSet(rules))
            window.greetNewcomer();
    });
    while (backup) {
        folders = shashki::lockUserFolders();
        const auto restored = shashki::restoreBackup(*backup);
        backup.reset();
        if (!restored && shashki::isSwapUnfinished())
            return refuseToStart(folders, restored.error());
        backup = runWindow(folders, [&](shashki::MainWindow& window) { window.tellOfRestoring(restored); });
    }
    // On Windows Qt renames this function, and so it has to return something.
    return 0;
}
