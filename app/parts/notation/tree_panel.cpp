#include "notation/tree_panel.h"

#include "common/controls.h"
#include "common/theme.h"

namespace shashki {

TreePanel::TreePanel(GameDocument& document, const Settings& settings)
    : commands_(document, this), view_(new TreeView(document, settings)),
      commentField_(new CommentField(document)), rule_(makeRule()),
      tools_(makeButtonRow(
          QList{commands_.table()["comment"], commands_.marks()->menuAction()} +
              commands_.table().named({"promote", "delete-moves", "hide-moves", "undo", "redo"}),
          Qt::ToolButtonIconOnly)) {
    setStyleRole(this, "card");
    for (QToolButton* button : tools_->findChildren<QToolButton*>()) {
        button->setPopupMode(QToolButton::InstantPopup);
        setStyleRole(button, "compact");
    }
    makeColumn(this, {{view_, 1}, commentField_, rule_, tools_}, gridStep / 2,
               {gridStep, gridStep, gridStep, gridStep / 2});

    connect(view_, &TreeView::menuWanted, this, &TreePanel::showMenu);
    connect(view_, &TreeView::commentWanted, commands_.table()["comment"], &QAction::trigger);
    connect(&commands_, &TreeActions::commentWanted, commentField_, &CommentField::open);
    connect(commands_.table()["hide-moves"], &QAction::toggled, view_, &TreeView::setComingMovesHidden);
}

void TreePanel::setToolsShown(bool shown) {
    rule_->setVisible(shown);
    tools_->setVisible(shown);
}

void TreePanel::showMenu(QPoint onScreen) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : commands_.table().in(Menu::Edit)) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    menu->popup(onScreen);
}

} // namespace shashki
