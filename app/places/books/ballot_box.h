#pragma once

#include "book/ballot_table.h"
#include "common/app_context.h"

namespace shashki {

/// The tournament's ballot table that the user has loaded. It is read off the GUI thread, and from
/// the same file again at each start.
class BallotBox : public QObject {
    Q_OBJECT

public:
    explicit BallotBox(AppContext& context);

    /// A file that cannot be read leaves the table as it is, and a notice says why.
    void load(const QString& path);
    void putAway();

    /// Empty if no table has been loaded.
    const QString& path() const { return path_; }
    const BallotTable& table() const { return table_; }
    bool isReading() const { return worker_.isBusy(); }
    /// Why the table of the last run cannot be read any more; else empty.
    const QString& problem() const { return problem_; }

    /// By its number, from 1. Null if there is none or it cannot be read.
    const Ballot* ballot(int number) const;
    /// The number of a ballot that can be read, each as likely as another; 0 if there is none.
    int drawLot() const;

signals:
    /// The numbers mean other ballots now. changed() follows.
    void replaced();
    void changed();

private:
    void read(const QString& path, const std::function<void(Expected<BallotTable, QString>)>& onRead);
    void replace(const QString& path, BallotTable table);

    AppContext& context_;
    QString path_;
    BallotTable table_;
    QString problem_;
    Worker worker_;
};

} // namespace shashki
