#pragma once

#include "book/official_ballots.h"
#include "place/app_context.h"

namespace shashki {

/// The table of ballots in use: an official one, or the user's file. It is read off the GUI thread, and again
/// at each start.
class ChosenBallots : public QObject {
    Q_OBJECT

public:
    /// Nothing is the user's file.
    using Source = std::optional<OfficialTable>;

    explicit ChosenBallots(AppContext& context);

    void choose(Source source);
    /// A file that cannot be read leaves the table as it is, and a notice says why.
    void load(const QString& path);
    void putAway();
    /// Reads the table again for those rules. An official one then has only the ballots that their events
    /// use.
    void setVariant(Variant variant);

    Variant variant() const { return variant_; }
    Source source() const { return source_; }
    /// Of the user's file; empty if none has been loaded.
    const QString& path() const { return path_; }
    const BallotTable& table() const { return table_; }
    bool isReading() const { return worker_.isBusy(); }
    /// Why the user's file cannot be read any more; else empty.
    const QString& problem() const { return problem_; }

    /// By its place, from 1. Null if there is none or it cannot be read.
    const Ballot* ballot(int place) const;
    /// Its official number, or else its place.
    QString number(int place) const;
    /// "Ballot 12" or "Ballot FMJD 4-XI", and `name` if that is not empty.
    QString title(int place, const QString& name) const;
    /// The place of a ballot that can be read, each as likely as another; 0 if there is none.
    int drawLot() const;

signals:
    /// The places mean other ballots now. changed() follows.
    void replaced();
    void changed();

private:
    using Read = Expected<BallotTable, BallotError>;

    void readSource();
    void read(Source source, const QString& path, const std::function<void(Read)>& onRead);
    void replace(Source source, BallotTable table);

    AppContext& context_;
    QString path_;
    Source source_;
    Variant variant_ = Variant::Russian;
    BallotTable table_;
    QString problem_;
    Worker worker_;
};

} // namespace shashki
