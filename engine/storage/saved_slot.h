#pragma once

#include <QLockFile>

#include <memory>

namespace shashki {

/// A file name for work in progress that no other running copy of the program is using: `name`-1.json,
/// `name`-2.json and so on. Of those that are free it takes the one written last, so every game that
/// was open comes back, the latest first.
class SavedSlot {
public:
    SavedSlot(const QString& folder, const QString& name);

    const QString& path() const { return path_; }

private:
    bool claim(const QString& path);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace shashki
