#include "books/ballot_page.h"

#include "common/actions.h"
#include "common/controls.h"
#include "common/theme.h"

#include <QFileInfo>

namespace shashki {

BallotPage::BallotPage(const BallotBox& ballots, const Settings& settings, const Commands& commands)
    : ballots_(ballots), heading_(makeLabel("heading")), detail_(makeLabel("muted")),
      source_(makeLabel("muted")),
      invitation_(makeCentredPage(heading_, detail_, {commands["load-ballots"]})),
      catalogue_(new CataloguePage([] { return tr("Ballot number or name"); },
                                   [&ballots, &settings](const QString& search) {
                                       return ballotCatalogue(ballots, search, settings.get(notationSetting));
                                   })) {
    detail_->setAlignment(Qt::AlignCenter);
    detail_->setMinimumWidth(1);
    invitation_->setFocusProxy(invitation_->findChild<QToolButton*>());
    source_->setWordWrap(false);
    source_->setIndent(gridStep);
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* lot = makeToolButton(commands["draw-lot"]);
    setStyleRole(lot, "compact");
    catalogue_->topRow().addWidget(lot);
    QMenu* menu = makeMenu(this, [] { return tr("Ballot table"); });
    menu->addActions(commands.named({"load-ballots", "put-ballots-away"}));
    catalogue_->topRow().addWidget(makeMoreButton(menu));
    catalogue_->layout()->addWidget(source_);
    addWidget(invitation_);
    addWidget(catalogue_);
    connect(&ballots, &BallotBox::replaced, &catalogue_->field(), &QLineEdit::clear);
    connect(&ballots, &BallotBox::changed, this, &BallotPage::refresh);
    connect(commands["draw-lot"], &QAction::triggered, &catalogue_->field(), &QLineEdit::clear);
    keepTranslated(this, [this] { refresh(); });
}

void BallotPage::refresh() {
    const auto count = static_cast<int>(ballots_.table().size());
    const QString invitation =
        tr("A tournament's table of starting positions can be a PDN file, or a text with one FEN a line.");
    heading_->setText(ballots_.isReading() ? tr("Reading the table…") : tr("No ballot table is loaded"));
    detail_->setText(ballots_.problem().isEmpty() ? invitation : ballots_.problem());
    setStyleRole(detail_, ballots_.problem().isEmpty() ? "muted" : "alert");
    source_->setText(tr("%Ln ballot(s) in %1", nullptr, count).arg(QFileInfo(ballots_.path()).fileName()));
    catalogue_->refill();
    setCurrentWidget(count > 0 ? catalogue_ : invitation_);
    setFocusProxy(currentWidget());
}

} // namespace shashki
