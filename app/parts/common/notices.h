#pragma once

#include <QObject>

namespace shashki {

struct Notice {
    enum class Kind : std::uint8_t { News, Problem };

    /// Plain text.
    QString text;
    Kind kind = Kind::News;

    bool operator==(const Notice&) const = default;
};

/// What the user is to be told without being stopped. Anything may post here; NoticeBar shows it.
class Notices : public QObject {
    Q_OBJECT

public:
    /// Does nothing if the same notice is still waiting.
    void post(const Notice& notice);
    void dismissLatest();

    /// The oldest first.
    const QList<Notice>& waiting() const { return waiting_; }

signals:
    void changed();

private:
    QList<Notice> waiting_;
};

} // namespace shashki
