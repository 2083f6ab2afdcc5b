#include "cli/learning_files.h"

#include "book/ballot_table.h"
#include "storage/user_folders.h"

namespace shashki {

Expected<std::shared_ptr<const Network>, QString> readNetwork(const std::optional<QString>& file) {
    if (!file)
        return std::shared_ptr<const Network>();
    const auto network = loadNetwork(toPath(*file));
    if (network)
        return *network;
    switch (network.error()) {
    case NetworkError::Unreadable: return *file + ": the file cannot be read.";
    case NetworkError::NotANetwork: return *file + ": this is not a Shashki network.";
    case NetworkError::NewerVersion: return *file + ": this network needs a newer Shashki.";
    case NetworkError::Damaged: break;
    }
    return *file + ": the network is cut short or damaged.";
}

Expected<std::vector<Position>, QString> readOpenings(const QString& file, Variant variant) {
    const auto table = readBallotTable(file, variant);
    if (!table)
        return table.error();
    std::vector<Position> positions;
    for (const auto& ballot : *table) {
        if (!ballot)
            return ballot.error();
        positions.push_back(ballot->line.position());
    }
    return positions;
}

QString describe(const SampleError& error) {
    const QString place =
        fromPath(error.file) + (error.sample == 0 ? "" : QString(", sample %1").arg(error.sample));
    switch (error.reason) {
    case SampleError::Reason::Unreadable: return place + ": the file cannot be read.";
    case SampleError::Reason::Unwritable:
        return place +
               ": the file cannot be written: " + QString::fromLocal8Bit(error.cause.message().c_str()) + '.';
    case SampleError::Reason::NewerVersion: return place + ": these samples need a newer Shashki.";
    case SampleError::Reason::OtherVariant:
        return place + ": these samples are of another variant; see --variant.";
    case SampleError::Reason::NotSamples: break;
    }
    return place + ": this is not self-play data.";
}

} // namespace shashki
