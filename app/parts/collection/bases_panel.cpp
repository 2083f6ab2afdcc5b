#include "collection/bases_panel.h"

#include "collection/encoding_notices.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <QDir>
#include <QProgressBar>

namespace shashki {
namespace {

QWidget* makeInvitationPage(const QList<QAction*>& openActions) {
    QLabel* heading = makeLabel("heading");
    QLabel* detail = makeLabel("muted");
    detail->setAlignment(Qt::AlignCenter);
    keepTranslated(heading, [heading, detail] {
        heading->setText(BasesPanel::tr("No games are open"));
        detail->setText(BasesPanel::tr("Open a PDN file, or drop one on this window."));
    });
    return makeCentredPage(heading, detail, openActions);
}

QWidget* makeProgressRow(QLabel* text, QProgressBar* bar, const QList<QAction*>& actions) {
    auto* row = new QWidget;
    text->setWordWrap(false);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->setTextVisible(false);
    QBoxLayout* layout = makeRow(row, {{makeColumn(nullptr, {text, bar}, 2), 1}});
    for (QAction* action : actions) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
        setStyleRole(button, "button");
        layout->addWidget(button);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    row->hide();
    return row;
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
    addToMenu(more, commands_->actions() << nullptr << makeEncodingMenu()->menuAction());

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
    QLabel* text = makeLabel();
    auto* bar = new QProgressBar;
    QWidget* row =
        makeProgressRow(text, bar, {addCommand(this, "cancel-loading", QT_TR_NOOP("Cancel")).does([this] {
                            library_.cancelLoading();
                        })});
    // A small file is read before the row would have been seen, and nothing jumps.
    connect(&library_, &Library::progressed, row, [this, row, text, bar](double share) {
        text->setText(tr("Opening %1…").arg(baseName(library_.loadingPath())));
        bar->setValue(qRound(100 * share));
        row->setVisible(share > 0);
    });
    connect(&finder_, &GameFinder::basesChanged, row, [this, row] {
        if (library_.loadingPath().isEmpty())
            row->hide();
    });
    return row;
}

QWidget* BasesPanel::makeReviewRow() {
    QLabel* text = makeLabel();
    auto* bar = new QProgressBar;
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
    QWidget* row = makeProgressRow(text, bar, commands.actions());
    const auto showProgress = [=, this] {
        text->setText(tr("Reviewed %L1 of %L2").arg(batch().done()).arg(batch().total()));
        bar->setMaximum(std::max(1, batch().total()));
        bar->setValue(batch().done());
        refreshCommands(this);
        row->setVisible(batch().total() > 0);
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
        tabs.push_back({fontMetrics().elidedText(baseName(base.path), Qt::ElideMiddle, 18 * gridStep),
                        QDir::toNativeSeparators(base.path)});
    if (bases.size() > 1)
        tabs.push_back({tr("All"), tr("Search all open bases together"), false});
    const auto shown = std::ranges::find(bases, finder_.shownPath(), &Library::OpenBase::path);
    tabs_->setTabs(tabs, static_cast<int>(shown - bases.begin()));
    pages_->setCurrentIndex(bases.empty() ? 0 : 1);
}

} // namespace shashki
