#pragma once

#include "notation/comment_field.h"
#include "notation/notation_view.h"
#include "notation/tree_actions.h"

namespace shashki {

/// A card with a document's tree and the tools that edit it.
class TreePanel : public QFrame {
    Q_OBJECT

public:
    TreePanel(GameDocument& document, const Settings& settings);

    NotationView& view() { return *view_; }
    CommentField& commentField() { return *commentField_; }
    TreeActions& commands() { return commands_; }
    /// A crowded column can do without the row of buttons.
    void setToolsShown(bool shown);

private:
    TreeActions commands_;
    NotationView* view_;
    CommentField* commentField_;
    QFrame* rule_;
    QWidget* tools_;
};

} // namespace shashki
