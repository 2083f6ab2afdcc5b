#pragma once

#include "places.h"

#include <QMainWindow>

namespace shashki {

class Desk;
class WindowMenus;

/// The one window. It shows one place at a time and knows none of them by name.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppContext& context);
    MainWindow(AppContext& context, Places places);

    Place& currentPlace() const { return *current_; }
    void showPlace(Place& place);

    /// The place of that type; null if there is none.
    template <typename Wanted>
    Wanted* place() const {
        for (const auto& candidate : places_)
            if (auto* found = dynamic_cast<Wanted*>(candidate.get()))
                return found;
        return nullptr;
    }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPlaceActions();
    void restoreSize();

    AppContext& context_;
    WindowMenus* menus_;
    Desk* desk_;
    Places places_;
    Place* current_ = nullptr;
};

} // namespace shashki
