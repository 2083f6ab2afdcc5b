#include "collection/collection_panel.h"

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
        heading->setText(CollectionPanel::tr("No games are open"));
        detail->setText(CollectionPanel::tr("Open a PDN file, or drop one on this window."));
    });
    return makeCentredPage(heading, detail, openActions);
}

QString encodingTitle(Encoding encoding) {
    QString name = encoding.name();
    if (name.startsWith("UTF"))
        return name;
    const QHash<QString, QString> latin{{"Windows-1252", CollectionPanel::tr("Western European")},
                                        {"Windows-1250", CollectionPanel::tr("Central European")},
                                        {"Windows-1257", CollectionPanel::tr("Baltic")},
                                        {"Windows-1254", CollectionPanel::tr("Turkish")}};
    return latin.value(name, CollectionPanel::tr("Cyrillic")) + " (" + name + ')';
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

CollectionPanel::CollectionPanel(AppContext& context, CollectionController& controller, GameTabs& tabs,
                                 const QList<QAction*>& openActions)
    : controller_(controller), pages_(new QStackedWidget) {
    QMenu* opening = makeMenu(this, [] { return tr("Open another base"); });
    opening->addActions(openActions);
    QToolButton* add = makeMoreButton(opening);
    opening->setIcon(lineIcon("add"));
    tabs_ = new TabRow([] { return tr("Bases"); }, add);
    tabs_->setObjectName("bases");

    QMenu* more = makeMenu(this, [] { return tr("The selected games, or all that are listed"); });
    browser_ = new CollectionBrowser(controller, context.settings, makeMoreButton(more));
    commands_ = new ListCommands(context, controller, tabs, browser_->list());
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
        controller_.show(pathOfTab(index));
        controller_.readDue();
    });
    connect(tabs_, &TabRow::closeWanted, this, [this](int index) { controller_.close(pathOfTab(index)); });
    connect(&controller_, &CollectionController::changed, this, &CollectionPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget* CollectionPanel::makeLoadingRow() {
    QLabel* text = makeLabel();
    auto* bar = new QProgressBar;
    QWidget* row =
        makeProgressRow(text, bar, {addCommand(this, "cancel-loading", QT_TR_NOOP("Cancel")).does([this] {
                            controller_.cancelLoading();
                        })});
    // A small file is read before the row would have been seen, and nothing jumps.
    connect(&controller_, &CollectionController::progressed, row, [this, row, text, bar](double share) {
        text->setText(tr("Opening %1…").arg(collectionName(controller_.loadingPath())));
        bar->setValue(qRound(100 * share));
        row->setVisible(share > 0);
    });
    connect(&controller_, &CollectionController::changed, row, [this, row] {
        if (controller_.loadingPath().isEmpty())
            row->hide();
    });
    return row;
}

QWidget* CollectionPanel::makeReviewRow() {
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

QMenu* CollectionPanel::makeEncodingMenu() {
    QMenu* menu = makeMenu(this, [] { return tr("Read in another encoding"); });
    auto* group = new QActionGroup(menu);
    const auto shown = [this] { return controller_.collectionOf(controller_.shownPath()); };
    for (const Encoding encoding : usualEncodings)
        addMenuCommand(menu, encoding.name(), [encoding] { return encodingTitle(encoding); })
            .enabledIf([shown] { return shown() != nullptr; })
            .checkedIf([shown, encoding] { return shown() && shown()->encoding() == encoding; })
            .inGroup(group)
            .does([this, encoding] { controller_.open(controller_.shownPath(), encoding); });
    connect(&controller_, &CollectionController::changed, menu, [menu] { refreshCommands(menu); });
    return menu;
}

QString CollectionPanel::pathOfTab(int index) const {
    return index < std::ssize(controller_.bases()) ? controller_.bases()[index].path : QString();
}

void CollectionPanel::refresh() {
    const std::vector<CollectionController::Base>& bases = controller_.bases();
    std::vector<TabRow::Tab> tabs;
    tabs.reserve(bases.size() + 1);
    for (const CollectionController::Base& base : bases)
        tabs.push_back({fontMetrics().elidedText(collectionName(base.path), Qt::ElideMiddle, 18 * gridStep),
                        QDir::toNativeSeparators(base.path)});
    if (bases.size() > 1)
        tabs.push_back({tr("All"), tr("Search all open bases together"), false});
    const auto shown = std::ranges::find(bases, controller_.shownPath(), &CollectionController::Base::path);
    tabs_->setTabs(tabs, static_cast<int>(shown - bases.begin()));
    pages_->setCurrentIndex(bases.empty() ? 0 : 1);
}

} // namespace shashki
