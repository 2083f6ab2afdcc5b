#include "books/prepare_page.h"

#include "widgets/controls.h"

#include <QStackedWidget>

namespace shashki {

PreparePage::PreparePage(AppContext& context, Place& place, BookExplorer& explorer, RepertoireEditor& editor,
                         QAction* findTraps)
    : place_(place), explorer_(explorer), sections_(new SegmentedChoice),
      repertoire_(new RepertoirePage(context, editor)), opponent_(new OpponentPage(context, editor)),
      traps_(new TrapsPage(context, editor, findTraps)) {
    auto* pages = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{repertoire_, opponent_, traps_})
        pages->addWidget(page);
    for (const char* title : {QT_TR_NOOP("Repertoire"), QT_TR_NOOP("Opponent"), QT_TR_NOOP("Traps")})
        sections_->addSegment([title] { return tr(title); });
    sections_->setCurrent(0);
    setFocusProxy(repertoire_);
    makeColumn(this, {sections_, {pages, 1}}, gridStep / 2);
    connect(sections_, &SegmentedChoice::currentChanged, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        setFocusProxy(pages->currentWidget());
        if (isVisible() && section() == Section::Opponent)
            opponent_->setFocus();
        emit changed();
    });

    const auto followBoard = [this, &editor] {
        repertoire_->follow(explorer_.lineSoFar(), editor.nearSide());
    };
    connect(&explorer, &BookExplorer::changed, this, followBoard);
    connect(&place.stage().board(), &BoardWidget::lookChanged, this, followBoard);
    for (const ReportView* view : {&repertoire_->view(), &opponent_->view()}) {
        connect(view, &ReportView::lineChosen, &explorer, &BookExplorer::open);
        connect(view, &ReportView::lineClicked, &place.stage(), qOverload<>(&QWidget::setFocus));
    }
    connect(repertoire_, &RepertoirePage::sideChosen, this, &PreparePage::face);
    connect(repertoire_, &RepertoirePage::fileWanted, this,
            [this](const QString& path) { emit place_.wanted(wish::OpenBase{path}); });
    connect(repertoire_, &RepertoirePage::testWanted, this, [this] {
        emit place_.wanted(
            wish::Play{.opening = Line(), .side = repertoire_->side(), .sparring = Sparring::Repertoire});
    });

    connect(&opponent_->view(), &ReportView::lineChosen, this, [this] { face(opponent_->mySide()); });
    connect(opponent_, &OpponentPage::sideChosen, this, &PreparePage::face);
    connect(opponent_, &OpponentPage::changed, this, &PreparePage::changed);
    connect(opponent_, &OpponentPage::sparringWanted, this, [this] {
        emit place_.wanted(
            wish::Play{.opening = Line(), .side = opponent_->mySide(), .sparring = Sparring::Opponent});
    });
    connect(traps_, &TrapsPage::trapChosen, this, [this](const Trap& trap) {
        face(trap.line.positionAt(trap.slipPly).toMove());
        explorer_.open(trap.line);
        explorer_.playFrom(trap.slipPly - 1);
    });
}

PreparePage::Section PreparePage::section() const {
    return static_cast<Section>(sections_->current());
}

void PreparePage::showSection(Section section) {
    sections_->setCurrent(static_cast<int>(section));
}

std::span<const PlayedMove> PreparePage::playedMoves() const {
    return section() == Section::Opponent ? opponent_->moves(explorer_.position())
                                          : std::span<const PlayedMove>();
}

void PreparePage::face(Side side) {
    place_.stage().board().setFlipped(side == Side::Black);
}

} // namespace shashki
