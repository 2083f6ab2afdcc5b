#pragma once

#include <QMap>
#include <QObject>

#include <functional>

namespace shashki {

/// What keeps the processor busy where the user cannot see it. The window shows a sign for it.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    struct Job {
        /// A few words of plain text.
        QString text;
        std::function<void()> show;
        std::function<void()> stop;
    };

    /// A job with no text has ended.
    void set(const QString& name, const Job& job) {
        if (jobs_.value(name).text == job.text)
            return;
        if (job.text.isEmpty())
            jobs_.remove(name);
        else
            jobs_[name] = job;
        emit changed();
    }

    QList<Job> jobs() const { return jobs_.values(); }

signals:
    void changed();

private:
    QMap<QString, Job> jobs_;
};

} // namespace shashki
