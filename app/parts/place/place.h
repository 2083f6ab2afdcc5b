#pragma once

#include <QAction>

namespace shashki {

class Stage;

enum class Menu : std::uint8_t { Game, Edit, View, Engine };

/// One of the things to do in the window. A place has its own game, board and panel, so going from
/// one to another disturbs neither. It is made from an `AppContext&` and listed in
/// app/shell/places.cpp, and it is destroyed before that context.
class Place : public QObject {
    Q_OBJECT

public:
    /// Translated.
    virtual QString title() const = 0;

    /// The board with what surrounds it, and the column beside it. The window shows them and the
    /// place owns them.
    virtual Stage& stage() = 0;
    virtual QWidget& panel() = 0;

    /// What the place adds to `menu` while it is shown; null is a separator. Their keys work only then.
    virtual QList<QAction*> actions(Menu menu) const = 0;

    /// Work that nobody can see should pause.
    virtual void setShown(bool /*shown*/) {}

    /// The window is about to close. Returning false keeps it open.
    virtual bool prepareToClose() { return true; }
};

} // namespace shashki
