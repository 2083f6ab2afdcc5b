#include "books/position_notes.h"

#include "books/book_words.h"
#include "widgets/announcement.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"

#include <QScrollBar>

namespace shashki {

PositionNotes::PositionNotes(QAction* showTrap)
    : heading_(makeLabel("heading")), standing_(makeLabel("muted")), idea_(makeLabel()),
      trap_(makeTextButton(nullptr, "link")) {
    trap_->setObjectName("trap");
    connect(trap_, &QToolButton::clicked, showTrap, &QAction::trigger);
    auto* content = new QWidget;
    // The trap stands above the idea, which may have to scroll.
    makeColumn(content, {heading_, makeRow(nullptr, {{standing_, 1}, trap_}), idea_, spareRoom}, 2,
               {gridStep, 0, gridStep / 2, gridStep / 2});
    for (QLabel* label : {heading_, standing_, idea_})
        label->setMinimumWidth(1);
    setWidget(content);
    content->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { setFocusPolicy(most > least ? Qt::TabFocus : Qt::NoFocus); });
}

void PositionNotes::showPosition(const BookExplorer& explorer, Notation notation) {
    using enum BookStanding::Kind;
    const Lesson* lesson = explorer.lesson();
    const BookStanding::Kind standing = explorer.standing().kind;
    const OpeningIdea* opening = lesson ? nullptr : explorer.idea();
    QString idea = opening ? opening->text.text() : QString();
    idea = withBreakableWords(lesson ? lesson->idea.text() : idea);
    const std::optional<NextTrap> next = explorer.nextTrap();
    trap_->setVisible(next.has_value());
    if (next) {
        const auto& [line, slipPly] = next->trap();
        trap_->setText((slipPly > 0 ? tr("Show trap %2 of %3: %1?")
                                          .arg(numberedMoves(line.truncated(slipPly), notation, slipPly - 1))
                                    : tr("Show trap %1 of %2"))
                           .arg(next->number)
                           .arg(next->idea->traps.size()));
    }
    if (idea != idea_->text())
        verticalScrollBar()->setValue(0);
    heading_->setText(positionHeading(explorer));
    const QString words = lesson && standing == Inside ? goalText(*lesson) : standingText(explorer, notation);
    const bool isNews = standing == Left || standing == Back;
    if (isNews && words != standing_->text())
        announce(*this, words);
    standing_->setText(withUnbrokenMoves(words));
    setStyleRole(standing_, isNews ? "strong" : "muted");
    setTextOrHide(idea_, withUnbrokenMoves(idea));
    updateGeometry();
}

void PositionNotes::keepToHeading(bool headingOnly) {
    setVerticalScrollBarPolicy(headingOnly ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    if (headingOnly)
        setMaximumHeight(heading_->heightForWidth(width()));
}

QSize PositionNotes::sizeHint() const {
    return {0, widget()->heightForWidth(width())};
}

QSize PositionNotes::minimumSizeHint() const {
    return {0, 2 * fontMetrics().height()};
}

void PositionNotes::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    updateGeometry();
}

} // namespace shashki
