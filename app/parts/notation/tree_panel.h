#pragma once

#include "notation/comment_field.h"
#include "notation/tree_actions.h"
#include "notation/tree_view.h"

namespace shashki {

/// A card with a document's tree and the tools that edit it.
class TreePanel : public QFrame {
    Q_OBJECT

public:
    TreePanel(GameDocument& document, const Settings& settings);

    TreeView& view() { return *view_; }
    CommentField& commentField() { return *commentField_; }
    TreeActions& commands() { return commands_; }
    /// A crowded column can do without the row of buttons.
    void setToolsShown(bool shown);

private:
    TreeActions commands_;
    TreeView* view_;
    CommentField* commentField_;
    QFrame* rule_;
    QWidget* tools_;
};

} // namespace shashki
