#include "shell/main_window.h"

#include "analysis/analysis_place.h"
#include "common/actions.h"
#include "common/notice_bar.h"
#include "endgames/tables_dialog.h"
#include "play/play_place.h"
#include "shell/book_links.h"
#include "shell/desk.h"
#include "shell/file_links.h"
#include "shell/focus_keys.h"
#include "shell/place_links.h"
#include "shell/profile_menu.h"
#include "shell/share_links.h"
#include "shell/training_links.h"
#include "shell/window_menus.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QScreen>

namespace shashki {
namespace {

constexpr JsonSetting windowGeometrySetting{"windowGeometry"};
constexpr JsonSetting lastPlaceSetting{"place"};

} // namespace

MainWindow::MainWindow(AppContext& context) : MainWindow(context, makePlaces(context)) {
    linkPlaces(*this, context);
    linkSharing(*this, context);
    linkFiles(*this);
    linkTraining(*this, context);
    linkBooks(*this);
}

MainWindow::MainWindow(AppContext& context, Places places)
    : context_(context), menus_(new WindowMenus(context.settings)), desk_(new Desk),
      places_(std::move(places)) {
    keepTranslated(this, [this] { setWindowTitle(tr("Shashki")); });
    setWindowIcon(QIcon(":/icons/shashki.svg"));
    menus_->insertMenu(menus_->actions().constLast(), new ProfileMenu(context.profiles, this));
    setMenuBar(menus_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new NoticeBar(context.notices));
    column->addWidget(desk_, 1);

    for (const auto& each : places_)
        desk_->add(*each);
    if (places_.size() > 1)
        addPlaceActions();
    addTables();
    connect(desk_, &Desk::chosen, this, [this](int index) { showPlace(*places_[index]); });
    connect(menus_, &WindowMenus::quitWanted, this, &QWidget::close);
    const auto last = static_cast<std::size_t>(context.settings.get(lastPlaceSetting).toInt());
    showPlace(*places_[last < places_.size() ? last : 0]);
    shareKeysWithFocus(*this);
    restoreSize();
}

void MainWindow::addPlaceActions() {
    menus_->addShared(Menu::View, nullptr);
    int number = 0;
    for (const auto& each : places_) {
        Place& target = *each;
        const QString digit = QString::number(++number);
        const ActionSpec spec{
            "place-" + digit, [&target] { return target.title(); }, {QKeySequence("Ctrl+" + digit)}};
        menus_->addShared(Menu::View, makeAction(&target, spec, [this, &target] { showPlace(target); }));
    }
}

void MainWindow::addTables() {
    tableBuilds_ = new TableBuilds(context_.tables, context_.notices, this);
    menus_->addShared(Menu::Engine, makeAction(this, {"tables", [] { return tr("Endgame &tables…"); }},
                                               [this] { showTablesDialog(); }));
    if (auto* play = place<PlayPlace>())
        connect(tableBuilds_, &TableBuilds::changed, &play->controller(), &PlayController::reconsider);
    if (auto* analysis = place<AnalysisPlace>())
        connect(tableBuilds_, &TableBuilds::changed, &analysis->engine().analysis(),
                &LiveAnalysis::reconsider);
}

void MainWindow::showTablesDialog() {
    auto* dialog = new TablesDialog(*tableBuilds_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::buildBasicTables() {
    tableBuilds_->build(basicTablePieces);
}

void MainWindow::showPlace(Place& place) {
    if (&place == current_)
        return;
    if (whyConfined_) {
        context_.notices.post({whyConfined_()});
        return;
    }
    const auto found = std::ranges::find(places_, &place, &std::unique_ptr<Place>::get);
    const auto index = static_cast<int>(found - places_.begin());
    if (Place* left = std::exchange(current_, &place)) {
        left->setShown(false);
        context_.settings.set(lastPlaceSetting, index);
    }
    desk_->setCurrent(index);
    menus_->showFor(place);
    place.setShown(true);
    emit placeChanged();
}

void MainWindow::confineTo(Place* place, const Words& why) {
    if (place)
        showPlace(*place);
    whyConfined_ = place ? why : Words();
    desk_->setSwitchable(place == nullptr);
}

void MainWindow::offerEverywhere(Menu menu, const QList<QAction*>& actions) {
    menus_->prependShared(menu, actions);
    menus_->showFor(*current_);
}

void MainWindow::offerHelp(QAction* action) {
    menus_->prependHelp(action);
}

void MainWindow::restoreSize() {
    if (!restoreGeometry(
            QByteArray::fromBase64(context_.settings.get(windowGeometrySetting).toString().toLatin1())))
        resize(QSize(1080, 820).boundedTo(screen()->availableSize() * 0.92));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::ranges::all_of(places_, &Place::prepareToClose)) {
        event->ignore();
        return;
    }
    context_.settings.set(windowGeometrySetting, QString::fromLatin1(saveGeometry().toBase64()));
}

} // namespace shashki
