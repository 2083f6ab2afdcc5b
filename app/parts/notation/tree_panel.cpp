#include "notation/tree_panel.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

namespace shashki {

TreePanel::TreePanel(GameDocument& document, const Settings& settings)
    : commands_(document, this), view_(new TreeView(document, settings)),
      commentField_(new CommentField(document)), rule_(makeRule()),
      tools_(makeButtonRow(commands_.tools(), Qt::ToolButtonIconOnly)) {
    setStyleRole(this, "card");
    for (QToolButton* button : tools_->findChildren<QToolButton*>()) {
        button->setPopupMode(QToolButton::InstantPopup);
        setStyleRole(button, "compact");
    }
    QWidget* walkRow = makeChoiceRow({commands_.keepTried()});
    walkRow->hide();
    connect(commands_.keepTried(), &QAction::enabledChanged, walkRow, &QWidget::setVisible);
    makeColumn(this, {{view_, 1}, walkRow, commentField_, rule_, tools_}, gridStep / 2,
               {gridStep, gridStep, gridStep, gridStep / 2});

    connect(view_, &TreeView::menuWanted, this,
            [this](QPoint onScreen) { popUpMenu(this, commands_.edits(), onScreen); });
    connect(view_, &TreeView::commentWanted, &commands_, &TreeActions::commentWanted);
    connect(&commands_, &TreeActions::commentWanted, commentField_, &CommentField::open);
    connect(&commands_, &TreeActions::comingMovesHidden, view_, &TreeView::setComingMovesHidden);
}

void TreePanel::setToolsShown(bool shown) {
    rule_->setVisible(shown);
    tools_->setVisible(shown);
}

} // namespace shashki
