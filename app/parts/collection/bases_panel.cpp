#include "collection/bases_panel.h"

#include "collection/encoding_notices.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/long_text.h"
#include "widgets/progress_row.h"

#include <QDir>

namespace shashki {
namespace {

QWidget* makeInvitationPage(const QList<QAction*>& openActions) {
    QLabel* detail =
        makeLabel("muted", [] { return BasesPanel::tr("Open a PDN file, or drop one on this window."); });
    detail->setAlignment(Qt::AlignCenter);
    return makeCentredPage(makeLabel("heading", [] { return BasesPanel::tr("No games are open"); }), detail,
                           openActions);
}

} // namespace

BasesPanel::BasesPanel(AppContext& context, GameFinder& finder, GameTabs& tabs,
                       const QList<QAction*>& openActions)
    : library_(context.library), finder_(finder), pages_(new QStackedWidget) {
    QMenu* opening = makeMenu(this, [] { return tr("Open another base"); });
    opening->addActions(openActions);
    QToolButton* add = makeMoreButton(opening);
    opening->setIcon(lineIcon("add"));
    tabs_ = new TabRow([] { return tr("Bases"); }, add);
    tabs_->setObjectName("bases");

    QMenu* more = makeMenu(this, [] { return tr("The selected games, or all that are listed"); });
    browser_ = new GameBrowser(finder, context.settings, makeMoreButton(more));
    commands_ = new ListCommands(context, finder, tabs, browser_->list());
    commands_->setParent(this);
    FilterForm& filters = browser_->filters();
    QAction* unreadable =
        addCommand(more, "only-unreadable", [] {
            return tr("Only games with errors in their text");
        }).checkedIf([&filters] {
              return filters.filter().onlyUnreadable;
          }).does([&filters] { filters.showOnlyUnreadable(!filters.filter().onlyUnreadable); });
    connect(more, &QMenu::aboutToShow, this, [more] { refreshCommands(more); });
    addToMenu(more, commands_->actions() << nullptr << unreadable << makeEncodingMenu()->menuAction());

    auto* page = new QWidget;
    makeColumn(page, {tabs_, {browser_, 1}});
    pages_->addWidget(makeInvitationPage(openActions));
    pages_->addWidget(page);
    setStyleRole(this, "card");
    makeColumn(this, {{pages_, 1}, makeLoadingRow(), makeReviewRow()}, gridStep / 2,
               {gridStep, gridStep / 2, gridStep, gridStep / 2});

    connect(tabs_, &TabRow::chosen, this, [this](int index) {
        finder_.show(pathOfTab(index));
        library_.readDue();
    });
    connect(tabs_, &TabRow::closeWanted, this, [this](int index) { library_.close(pathOfTab(index)); });
    connect(&finder_, &GameFinder::basesChanged, this, &BasesPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget* BasesPanel::makeLoadingRow() {
    auto* row = new ProgressRow({addCommand(this, "cancel-loading", QT_TR_NOOP("Cancel")).does([this] {
        library_.cancelLoading();
    })});
    // A small file is read before the row would have been seen, and nothing jumps.
    connect(&library_, &Library::progressed, row, [this, row](double share) {
        row->showWork(share > 0 ? tr("Opening %1…").arg(baseName(library_.loadingPath())) : QString(), share);
    });
    connect(&finder_, &GameFinder::basesChanged, row, [this, row] {
        if (library_.loadingPath().isEmpty())
            row->hide();
    });
    return row;
}

QWidget* BasesPanel::makeReviewRow() {
    const auto isStopped = [this] { return !batch().isRunning(); };
    CommandList commands(this);
    commands.add("stop-reviews", QT_TR_NOOP("Stop")).enabledIf(std::not_fn(isStopped)).does([this] {
        batch().stop();
    });
    commands.add("resume-reviews", QT_TR_NOOP("Continue")).enabledIf(isStopped).does([this] {
        batch().resume();
    });
    commands.add("close-reviews", QT_TR_NOOP("Close")).enabledIf(isStopped).does([this] {
        batch().giveUp();
    });
    auto* row = new ProgressRow(commands.actions());
    const auto showProgress = [this, row] {
        const int total = batch().total();
        refreshCommands(this);
        row->showWork(total > 0 ? tr("Reviewed %L1 of %L2").arg(batch().done()).arg(total) : QString(),
                      1.0 * batch().done() / std::max(1, total));
    };
    connect(&batch(), &BatchReview::changed, row, showProgress);
    keepTranslated(row, showProgress);
    return row;
}

QMenu* BasesPanel::makeEncodingMenu() {
    QMenu* menu = makeMenu(this, [] { return tr("Read in another encoding"); });
    auto* group = new QActionGroup(menu);
    const auto shown = [this] { return library_.gamesOf(finder_.shownPath()); };
    for (const Encoding encoding : usualEncodings)
        addMenuCommand(menu, encoding.name(), [encoding] { return encodingTitle(encoding); })
            .enabledIf([shown] { return shown() != nullptr; })
            .checkedIf([shown, encoding] { return shown() && shown()->encoding == encoding; })
            .inGroup(group)
            .does([this, encoding] { library_.open(finder_.shownPath(), encoding); });
    connect(&finder_, &GameFinder::basesChanged, menu, [menu] { refreshCommands(menu); });
    return menu;
}

QString BasesPanel::pathOfTab(int index) const {
    return index < std::ssize(library_.bases()) ? library_.bases()[index].path : QString();
}

void BasesPanel::refresh() {
    const std::vector<Library::OpenBase>& bases = library_.bases();
    std::vector<TabRow::Tab> tabs;
    tabs.reserve(bases.size() + 1);
    for (const Library::OpenBase& base : bases)
        tabs.push_back({excerptOf(baseName(base.path).remove(".pdn", Qt::CaseInsensitive), 30),
                        QDir::toNativeSeparators(base.path)});
    if (bases.size() > 1)
        tabs.push_back({tr("All"), tr("Search all open bases together"), false});
    const auto shown = std::ranges::find(bases, finder_.shownPath(), &Library::OpenBase::path);
    tabs_->setTabs(tabs, static_cast<int>(shown - bases.begin()));
    pages_->setCurrentIndex(bases.empty() ? 0 : 1);
}

} // namespace shashki
