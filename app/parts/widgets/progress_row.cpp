#include "widgets/progress_row.h"

#include "widgets/controls.h"

namespace shashki {

ProgressRow::ProgressRow(const QList<QAction*>& actions) : text_(makeOneLineLabel()) {
    bar_->setTextVisible(false);
    QBoxLayout* row = makeRow(this, {{makeColumn(nullptr, {text_, bar_}, 2), 1}});
    for (QAction* action : actions)
        row->addWidget(whileEnabled(makeTextButton(action), action));
    hide();
}

void ProgressRow::showWork(const QString& text, std::optional<double> share) {
    text_->setText(text);
    bar_->setAccessibleName(text);
    bar_->setMaximum(share ? 100 : 0);
    bar_->setValue(qRound(100 * share.value_or(0)));
    setHidden(text.isEmpty());
}

} // namespace shashki
