#include "cli/input_files.h"

#include "book/ballot_table.h"
#include "book/book_file.h"
#include "cli/command_error.h"
#include "storage/user_folders.h"

namespace shashki {

SharedBook loadBook(const QString& path) {
    auto book = readBook(path);
    if (book)
        return std::make_shared<const Book>(std::move(*book));
    QStringList faults;
    for (const BookError& error : book.error())
        faults << path + ": " + describe(error);
    throw CommandError(faults.join('\n'));
}

QString describe(NetworkError error) {
    switch (error) {
    case NetworkError::Unreadable: return "the file cannot be read.";
    case NetworkError::NotANetwork: return "this is not a Shashki network.";
    case NetworkError::NewerVersion: return "this network needs a newer Shashki.";
    case NetworkError::Damaged: break;
    }
    return "the network is cut short or damaged.";
}

std::shared_ptr<const Network> readNetwork(const std::optional<QString>& file) {
    return file ? orFail(loadNetwork(toPath(*file)), *file) : nullptr;
}

std::vector<Position> readOpenings(const QString& file, Variant variant) {
    std::vector<Position> positions;
    for (const auto& ballot : orFail(readBallotTable(file, variant)))
        positions.push_back(orFail(ballot, file).line.position());
    return positions;
}

void readSamples(const QStringList& files, Variant variant,
                 const std::function<void(std::span<const Sample>)>& takeGame) {
    for (const QString& file : files)
        orFail(readGames(toPath(file), variant, takeGame));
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
