#include "notation/tree_panel.h"

#include "notation/move_signs.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace shashki {

TreePanel::TreePanel(GameDocument& document, const Settings& settings)
    : commands_(document, this), view_(new NotationView(document, settings)),
      commentField_(new CommentField(document)), rule_(makeRule()),
      tools_(makeButtonRow(commands_.tools(), Qt::ToolButtonIconOnly)) {
    setStyleRole(this, "card");
    view_->setWords([&document] { return resultSign(document.record().result); },
                    [] { return tr("Move a piece, paste a game or a position, or open a file."); });
    for (QToolButton* button : tools_->findChildren<QToolButton*>()) {
        button->setPopupMode(QToolButton::InstantPopup);
        setStyleRole(button, "compact");
    }
    QWidget* triedRow = whileEnabled(makeChoiceRow({commands_.keepTried()}), commands_.keepTried());
    makeColumn(this, {{view_, 1}, triedRow, commentField_, rule_, tools_}, gridStep / 2,
               {gridStep, gridStep, gridStep, gridStep / 2});

    connect(view_, &NotationView::menuWanted, this,
            [this](QPoint onScreen) { popUpMenu(this, commands_.edits(), onScreen); });
    connect(view_, &NotationView::commentWanted, &commands_, &TreeActions::commentWanted);
    connect(&commands_, &TreeActions::commentWanted, commentField_, &CommentField::open);
    connect(&commands_, &TreeActions::comingMovesHidden, view_, &NotationView::setComingMovesHidden);
}

void TreePanel::setToolsShown(bool shown) {
    rule_->setVisible(shown);
    tools_->setVisible(shown);
}

} // namespace shashki
