#include "collection/collection_panel.h"

#include "common/actions.h"
#include "common/controls.h"
#include "common/theme.h"

#include <QDir>
#include <QProgressBar>
#include <QTextDocument>

namespace shashki {
namespace {

enum CollectionPage : std::uint8_t { InvitationPage, LoadingPage, BrowserPage };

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

} // namespace

CollectionPanel::CollectionPanel(CollectionController& controller, Settings& settings,
                                 const QList<QAction*>& openActions)
    : controller_(controller), pages_(new QStackedWidget), loadingText_(makeLabel()),
      title_(makeLabel("heading")), browser_(new CollectionBrowser(controller, settings)) {
    pages_->addWidget(makeInvitationPage(openActions));
    pages_->addWidget(makeLoadingPage());
    pages_->addWidget(makeBrowserPage(openActions));
    makeColumn(this, {makeCard({pages_})});
    connect(&controller_, &CollectionController::changed, this, &CollectionPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void CollectionPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    emit shown();
}

QWidget* CollectionPanel::makeLoadingPage() {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    connect(&controller_, &CollectionController::progressed, bar,
            [bar](double share) { bar->setValue(qRound(100 * share)); });
    loadingText_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* cancel = makeAction(this, {"cancel-loading", [] { return tr("Cancel"); }},
                                 [this] { controller_.cancelLoading(); });
    return makeCentredPage(loadingText_, bar, {cancel});
}

QWidget* CollectionPanel::makeBrowserPage(const QList<QAction*>& openActions) {
    QMenu* menu = makeMenu(this, [] { return tr("Collection"); });
    menu->addActions(openActions);
    menu->addMenu(makeEncodingMenu());
    menu->addSeparator();
    menu->addActions(browser_->gameActions());

    title_->setObjectName("collection-name");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* header = makeRow(nullptr, {{title_, 1}, makeMoreButton(menu)});
    auto* page = new QWidget;
    makeColumn(page, {header, {browser_, 1}}, gridStep / 2);
    return page;
}

QMenu* CollectionPanel::makeEncodingMenu() {
    QMenu* menu = makeMenu(this, [] { return tr("Read in another encoding"); });
    auto* group = new QActionGroup(menu);
    for (const Encoding encoding : usualEncodings) {
        QAction* action =
            makeAction(menu, {encoding.name(), [encoding] { return encodingTitle(encoding); }},
                       [this, encoding] { controller_.open(controller_.collection().path(), encoding); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        connect(&controller_, &CollectionController::changed, action, [this, action, encoding] {
            action->setChecked(controller_.collection().encoding() == encoding);
        });
    }
    return menu;
}

void CollectionPanel::refresh() {
    const QString& path = controller_.collection().path();
    title_->setText(collectionName(path));
    title_->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(path)));
    loadingText_->setText(tr("Opening %1…").arg(collectionName(controller_.loadingPath())));
    if (!controller_.loadingPath().isEmpty())
        pages_->setCurrentIndex(LoadingPage);
    else
        pages_->setCurrentIndex(path.isEmpty() ? InvitationPage : BrowserPage);
}

} // namespace shashki
