#pragma once

// Asking for a name. Nothing blocks, and cancelling calls nothing.

#include "state/profiles.h"

#include <QWidget>

namespace shashki {

struct NameRequest {
    QString title;
    QString offered;
    int longest = 0;
    /// Stands under the field while the name has no fault.
    QString note;
    /// Why a name will not do, or nothing. With this given, an empty name will not do either.
    std::function<QString(const QString&)> faultOf;
};

void askForName(QWidget* parent, const NameRequest& request,
                const std::function<void(const QString&)>& onNamed);

/// For one that no player but `named` has.
void askForPlayerName(QWidget* parent, const QString& title, const Profiles& profiles,
                      const std::optional<Profile>& named,
                      const std::function<void(const QString&)>& onNamed);

} // namespace shashki
