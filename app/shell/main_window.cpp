#include "shell/main_window.h"

#include "endgames/tables_dialog.h"
#include "shell/focus_keys.h"
#include "shell/place_view.h"
#include "shell/window_menus.h"
#include "shell/work_sign.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/language.h"
#include "widgets/theme.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QTimer>

namespace shashki {
namespace {

constexpr JsonSetting windowGeometrySetting{"windowGeometry"};
constexpr JsonSetting lastPlaceSetting{"place"};
constexpr const char* greetingTopic = "greeting";

/// Accepts the dragged files, and gives their paths.
QStringList acceptFiles(QDropEvent& drop) {
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    // A move would have the file manager delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(!paths.empty());
    return paths;
}

} // namespace

MainWindow::MainWindow(AppContext& context)
    : context_(context), places_(context),
      tableBuilds_(new TableBuilds(context.tables, context.settings, context.notices, this)),
      placeView_(new PlaceView(context, *this)), switcher_(new SegmentedChoice),
      menus_(new WindowMenus(*this, context)) {
    keepTranslated(this, [this] { showTitle(); });
    setWindowIcon(QIcon(":/icons/shashki.png"));
    setAcceptDrops(true);
    setMenuBar(menus_);
    setCentralWidget(placeView_);
    switcher_->setObjectName("places");
    auto* corner = new QWidget;
    makeRow(corner, {new WorkSign(context.work), switcher_}, gridStep, {0, 0, gridStep, 0});
    // A menu bar does not notice that its corner wants another size.
    const auto fitCorner = [this, corner] {
        switcher_->layout()->activate();
        corner->layout()->activate();
        menus_->setCornerWidget(corner);
    };
    connect(&context.work, &BackgroundWork::changed, this, fitCorner);
    connect(&context.work, &BackgroundWork::changed, this, &MainWindow::showTitle);

    for (Place* place : places_.all()) {
        placeView_->add(*place);
        QAbstractButton* button = switcher_->addSegment();
        button->setMinimumWidth(10 * gridStep);
        keepTranslated(place, [fitCorner, button, place] {
            button->setText(place->title());
            fitCorner();
        });
        connect(place, &Place::subjectChanged, this, &MainWindow::showTitle);
        connect(place, &Place::wanted, this, [this, place](const Wish& wish) { route(*place, wish); });
        connect(&place->stage().badge(), &VariantBadge::lessonWanted, this,
                [this, place] { showFirstSteps(place->stage().badge().variant()); });
        connect(&place->stage(), &Stage::moveEntered, this, [this] { context_.notices.dropSeen(false); });
        connect(tableBuilds_, &TableBuilds::changed, place, &Place::reconsider);
    }
    connect(switcher_, &SegmentedChoice::currentChanged, this,
            [this](int index) { showPlace(*places_.all().at(index)); });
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
    context_.work.disconnect(this);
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
        context_.notices.dropSeen(true);
        context_.settings.set(lastPlaceSetting, index);
    }
    switcher_->setCurrent(index);
    placeView_->showPlace(place);
    menus_->showFor(place);
    place.setShown(true);
    showTitle();
}

void MainWindow::showTitle() {
    // To Qt a single [*] is the place of a mark.
    const QString subject = current_ ? current_->subject().replace("[*]", "[*][*]") : QString();
    QStringList parts{subject, tr("Shashki")};
    // A minimised window has only its title to say so.
    if (const QList<BackgroundWork::Job> jobs = context_.work.jobs(); !jobs.empty())
        parts.prepend(jobs.front().text);
    parts.removeAll(QString());
    setWindowTitle(parts.join(" — "));
}

void MainWindow::followSeriousGames() {
    switcher_->setEnabled(!places_.play.isSerious());
    // Another player's turn at the computer would stop the clock.
    menus_->setPlayersOffered(!places_.play.isSerious() || !places_.play.controller().clock().running());
    if (places_.play.isSerious())
        showPlace(places_.play);
}

void MainWindow::openFen(const QString& fen, Variant variant) {
    showPlace(places_.analysis);
    places_.analysis.openFen(fen, variant);
}

void MainWindow::greetNewcomer() {
    if (context_.settings.get(windowGeometrySetting).isString())
        return;
    context_.notices.post({.text = tr("Welcome! Do you know the rules of Russian draughts?"),
                           .topic = greetingTopic,
                           .offer = tr("No, teach me"),
                           .onAccepted =
                               [this] {
                                   places_.play.offerFirstGame(Variant::Russian);
                                   showFirstSteps();
                               },
                           .refusal = tr("Yes"),
                           .onRefused = [this] { places_.training.controller().noteThatRulesAreKnown(); }});
    // To play a move is an answer too.
    for (Place* place : places_.all())
        connect(&place->stage(), &Stage::moveEntered, this,
                [this] { context_.notices.withdraw(greetingTopic); });
}

void MainWindow::showFirstSteps(Variant variant) {
    showPlace(places_.training);
    places_.training.switchTo(variant);
}

void MainWindow::setBoardOnly(bool boardOnly) {
    // The keys of a menu bar that is hidden would not work.
    menus_->setMaximumHeight(boardOnly ? 0 : QWIDGETSIZE_MAX);
    for (Place* place : places_.all())
        place->stage().setBare(boardOnly);
    placeView_->setBoardOnly(boardOnly);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, boardOnly));
    const QString topic = "board-only";
    if (boardOnly)
        context_.notices.post({.text = tr("F11 brings the window back."), .topic = topic});
    else
        context_.notices.withdraw(topic);
}

void MainWindow::showTablesDialog() {
    (new TablesDialog(*tableBuilds_, current_->stage().badge().variant(), this))->open();
}

void MainWindow::provideTables() {
    const auto provide = [this](Variant variant) { tableBuilds_->provide({wholeTablePieces, variant}); };
    provide(Variant::Russian);
    for (Place* place : places_.all()) {
        provide(place->stage().badge().variant());
        connect(&place->stage(), &Stage::variantChanged, this, provide);
    }
    tableBuilds_->resume();
}

void MainWindow::restoreSize() {
    if (!restoreGeometry(
            QByteArray::fromBase64(context_.settings.get(windowGeometrySetting).toString().toLatin1())))
        resize(QSize(1080, 820).boundedTo(screen()->availableSize() * 0.92));
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // The user may come from another window of the program.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        context_.storage.refresh();
    // Qt is still telling its windows of the desktop's new colours.
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, this, [this] { context_.settings.reapply(appearanceSetting); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (std::exchange(mayLoseChanges_, false))
        return;
    context_.settings.set(windowGeometrySetting, QString::fromLatin1(saveGeometry().toBase64()));
    const QStringList unsaved = context_.flush();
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
    acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFiles(acceptFiles(*event));
}

} // namespace shashki
