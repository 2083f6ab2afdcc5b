#pragma once

#include <QObject>

#include <functional>

namespace shashki {

struct Notice {
    enum class Kind : std::uint8_t { News, Problem };

    /// Plain text.
    QString text;
    Kind kind = Kind::News;
    /// What it is about, where a later notice on the same thing makes it untrue. May be empty.
    QString topic;

    /// For a button, with which the notice stays until it is answered or dismissed. May be empty.
    QString offer;
    std::function<void()> onAccepted;
    /// For the button that dismisses it, where that is the other answer to a question.
    QString refusal;
    /// May be empty.
    std::function<void()> onRefused;
    /// Its cause goes on wherever the user goes, until it is withdrawn.
    bool stands = false;
    bool isSeen = false;
};

/// What the user is to be told without being stopped. Anything may post here; NoticeBar shows it.
class Notices : public QObject {
    Q_OBJECT

public:
    /// Puts it on top, in the place of any that has the same text or topic.
    void post(const Notice& notice);
    /// One with a topic stands.
    void postProblem(const QString& text, const QString& topic = {}) {
        post({.text = text, .kind = Notice::Kind::Problem, .topic = topic, .stands = !topic.isEmpty()});
    }
    /// Takes away the notice on `topic`, whose cause has gone.
    void withdraw(const QString& topic);
    void dismissLatest();
    void markLatestSeen() { waiting_.back().isSeen = true; }
    /// The user has gone on, so those go that have been seen and do not stand. An offer goes only
    /// `withOffers`.
    void dropSeen(bool withOffers);

    /// The oldest first.
    const QList<Notice>& waiting() const { return waiting_; }

signals:
    void changed();

private:
    QList<Notice> waiting_;
};

} // namespace shashki
