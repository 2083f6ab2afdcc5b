#include "shell/main_window.h"

#include "collection/file_dialogs.h"
#include "common/language.h"
#include "common/layouts.h"
#include "common/notice_bar.h"
#include "endgames/tables_dialog.h"
#include "shell/desk.h"
#include "shell/focus_keys.h"
#include "shell/window_menus.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>

namespace shashki {
namespace {

constexpr JsonSetting windowGeometrySetting{"windowGeometry"};
constexpr JsonSetting lastPlaceSetting{"place"};

/// Accepts the first of the dragged files, and gives its path; empty if there is none.
QString acceptFile(QDropEvent& drop) {
    const QUrl url = drop.mimeData()->urls().value(0);
    // A move would have the file manager delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(url.isLocalFile());
    return url.toLocalFile();
}

} // namespace

MainWindow::MainWindow(AppContext& context)
    : context_(context), places_(context),
      tableBuilds_(new TableBuilds(context.tables, context.notices, this)), desk_(new Desk),
      menus_(new WindowMenus(*this, context)) {
    keepTranslated(this, [this] { setWindowTitle(tr("Shashki")); });
    setWindowIcon(QIcon(":/icons/shashki.svg"));
    setAcceptDrops(true);
    setMenuBar(menus_);
    setCentralWidget(new QWidget);
    makeColumn(centralWidget(), {new NoticeBar(context.notices), {desk_, 1}}, 0);

    for (Place* place : places_.all()) {
        desk_->add(*place);
        connect(place, &Place::wanted, this, [this, place](const Wish& wish) { route(*place, wish); });
        connect(tableBuilds_, &TableBuilds::changed, place, &Place::reconsider);
    }
    connect(desk_, &Desk::chosen, this, [this](int index) { showPlace(*places_.all().at(index)); });
    connect(&places_.play, &PlayPlace::gameChanged, this, &MainWindow::followSeriousGames);
    followSeriousGames();
    if (!current_)
        showPlace(*places_.all().value(context.settings.get(lastPlaceSetting).toInt(), &places_.play));
    shareKeysWithFocus(*this);
    restoreSize();
}

/// The places go before the widgets, so these get their last events now.
MainWindow::~MainWindow() {
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    hide();
    context_.storage.flush();
}

void MainWindow::showPlace(Place& place) {
    if (&place == current_)
        return;
    if (places_.play.isSerious() && &place != &places_.play) {
        context_.notices.post({tr("A serious game is on. The other places open again when it is over.")});
        return;
    }
    const auto index = static_cast<int>(places_.all().indexOf(&place));
    if (Place* left = std::exchange(current_, &place)) {
        left->setShown(false);
        context_.settings.set(lastPlaceSetting, index);
    }
    desk_->setCurrent(index);
    menus_->showFor(place);
    place.setShown(true);
}

void MainWindow::followSeriousGames() {
    desk_->setSwitchable(!places_.play.isSerious());
    if (places_.play.isSerious())
        showPlace(places_.play);
}

void MainWindow::openFen(const QString& fen) {
    showPlace(places_.analysis);
    places_.analysis.openFen(fen);
}

void MainWindow::showTablesDialog() {
    (new TablesDialog(*tableBuilds_, this))->open();
}

void MainWindow::buildBasicTables() {
    tableBuilds_->build(basicTablePieces);
}

void MainWindow::restoreSize() {
    if (!restoreGeometry(
            QByteArray::fromBase64(context_.settings.get(windowGeometrySetting).toString().toLatin1())))
        resize(QSize(1080, 820).boundedTo(screen()->availableSize() * 0.92));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (std::exchange(mayLoseChanges_, false))
        return;
    context_.settings.set(windowGeometrySetting, QString::fromLatin1(saveGeometry().toBase64()));
    const QStringList unsaved = context_.storage.flush();
    if (unsaved.empty())
        return;
    event->ignore();
    const auto quit = [this] {
        mayLoseChanges_ = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    };
    askQuestion(
        this,
        tr("The latest changes cannot be saved in:\n\n%1").arg(QDir::toNativeSeparators(unsaved.join('\n'))),
        {{"quit-anyway", tr("Quit and lose them"), quit, true}});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptFile(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QString path = acceptFile(*event); !path.isEmpty())
        openFile(path);
}

} // namespace shashki
