#include "solving/note_view.h"

#include "widgets/controls.h"

namespace shashki {

NoteView::NoteView(int mostLines) : mostLines_(mostLines), label_(makeLabel()) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusPolicy(Qt::TabFocus);
    setWidgetResizable(true);
    setWidget(label_);
    label_->setAlignment(Qt::AlignTop);
    label_->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void NoteView::setText(const QString& text) {
    label_->setText(text);
    setAccessibleName(text);
    setHidden(text.isEmpty());
    updateGeometry();
}

int NoteView::heightForWidth(int width) const {
    return std::min(label_->heightForWidth(width), mostLines_ * (fontMetrics().lineSpacing() + 1));
}

} // namespace shashki
