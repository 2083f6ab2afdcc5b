#include "printed/pdn_reader.h"

#include "printed/answers.h"
#include "printed/game_bounds.h"
#include "printed/game_parser.h"
#include "storage/file_kind.h"
#include "storage/whole_file.h"

#include <QBuffer>
#include <QFileInfo>

namespace shashki {
namespace {

constexpr qint64 chunkBytes = 1 << 20;
/// Enough to see the end of the longest game that is allowed, and what follows it.
constexpr std::size_t lookaheadBytes = maxGameBytes + (1 << 16);
/// How far above its answer a problem may stand.
constexpr std::size_t mostHeldGames = 5000;

std::unique_ptr<QIODevice> deviceOf(const QByteArray& bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

std::deque<PdnEntry> withGamesRead(std::deque<PdnEntry> entries) {
    for (PdnEntry& entry : entries) {
        GameReading reading = readGame(entry.text, {entry.place()});
        entry.game = std::move(reading.game);
        entry.warnings = std::move(reading.warnings);
    }
    return entries;
}

} // namespace

Expected<PdnReader, PdnFileError> PdnReader::open(const QString& path, const PdnReadOptions& options) {
    if (const FileKind kind = kindOfFile(path); kind != FileKind::Other)
        return PdnFileError{PdnFileError::Reason::NotGames, path, describe(kind)};
    // Detection reads ahead and comes back, which a pipe cannot do.
    const auto piped = QFileInfo(path).isFile() ? QByteArray() : readWholeFile(path, maxPdnFileBytes);
    auto file = std::make_unique<QFile>(path);
    if (file->size() > maxPdnFileBytes || (!piped && piped.error().isTooLarge))
        return PdnFileError{PdnFileError::Reason::TooLarge, path};
    if (!piped)
        return PdnFileError{PdnFileError::Reason::CannotRead, path, piped.error().cause};
    if (QFileInfo(path).isFile() && !openToRead(*file))
        return PdnFileError{PdnFileError::Reason::CannotRead, path, causeOf(*file)};
    PdnReader reader(file->isOpen() ? std::move(file) : deviceOf(*piped), path, options);
    if (!reader.status())
        return reader.status().error();
    return reader;
}

PdnReader::PdnReader(const QByteArray& bytes, const PdnReadOptions& options)
    : PdnReader(deviceOf(bytes), {}, options) {}

PdnReader::PdnReader(std::unique_ptr<QIODevice> device, QString path, const PdnReadOptions& options)
    : device_(std::move(device)), path_(std::move(path)), options_(options) {
    if (!options_.encoding)
        options_.encoding = detectEncoding(*device_);
    if (options_.firstByte > 0)
        device_->seek(options_.firstByte);
    decoder_ = TextDecoder::forEncoding(encoding().name());
    if (!decoder_)
        status_ = PdnFileError{PdnFileError::Reason::NoDecoder, path_, QString::fromUtf8(encoding().name())};
}

std::optional<PdnEntry> PdnReader::next() {
    if (ready_.empty()) {
        if (!ahead_.valid())
            ready_ = withGamesRead(cutBatch());
        std::deque<PdnEntry> batch = cutBatch();
        if (ahead_.valid())
            ready_ = ahead_.get();
        if (!batch.empty())
            ahead_ = std::async(withGamesRead, std::move(batch));
    }
    if (ready_.empty())
        return std::nullopt;
    PdnEntry entry = std::move(ready_.front());
    ready_.pop_front();
    return entry;
}

std::deque<PdnEntry> PdnReader::cutBatch() {
    constexpr std::size_t mostBytes = 1 << 17;
    constexpr std::size_t mostGames = 256;
    std::deque<PdnEntry> batch;
    for (std::size_t bytes = 0; bytes < mostBytes && batch.size() < mostGames;) {
        std::optional<PdnEntry> entry = cutEntry();
        if (!entry)
            break;
        bytes += entry->text.size();
        batch.push_back(std::move(*entry));
    }
    return batch;
}

std::optional<PdnEntry> PdnReader::cutEntry() {
    while ((held_.empty() || !problems_.empty()) && cutNext()) {
    }
    if (held_.empty())
        return std::nullopt;
    PdnEntry entry = std::move(held_.front());
    held_.pop_front();
    entry.number = ++games_;
    return entry;
}

bool PdnReader::cutNext() {
    do {
        consume(spaceLength(unread()));
        fillBuffer();
    } while (spaceLength(unread()) > 0);
    if (!status_ || unread().empty())
        return false;
    const int line = line_;
    const GameBounds bounds = findFirstGame(unread(), areAnswersNext_);
    const bool goesOn = bounds.length == unread().size() && !exhausted_;
    std::string text(goesOn ? unread() : trimmed(unread().substr(0, bounds.length)));
    consume(bounds.length);
    if (goesOn)
        skipToNextTags(text);
    if (std::exchange(areAnswersNext_, bounds.answersFollow) && text.size() <= maxGameBytes) {
        std::ranges::move(joinAnswers(text, line, std::exchange(problems_, {})), std::back_inserter(held_));
        return true;
    }
    if (bounds.lacksTerminator && !goesOn)
        text += openEnd;
    heldBytes_ = (problems_.empty() ? 0 : heldBytes_) + text.size();
    held_.push_back({0, line, std::move(text)});
    if (bounds.isProblem && !goesOn)
        problems_.push_back(&held_.back());
    if (held_.size() > mostHeldGames || heldBytes_ > maxGameBytes)
        problems_.clear();
    return true;
}

double PdnReader::progress() const {
    if (decodedBytes_ == 0)
        return 0;
    const double shareDecoded =
        exhausted_ ? 1 : static_cast<double>(device_->pos()) / std::max<qint64>(1, device_->size());
    return shareDecoded * (1 - static_cast<double>(unread().size()) / decodedBytes_);
}

void PdnReader::consume(std::size_t bytes) {
    line_ += static_cast<int>(std::ranges::count(unread().substr(0, bytes), '\n'));
    used_ += bytes;
}

void PdnReader::fillBuffer() {
    if (exhausted_ || !status_ || unread().size() >= lookaheadBytes)
        return;
    buffer_.erase(0, std::exchange(used_, 0));
    while (!exhausted_ && buffer_.size() < 2 * lookaheadBytes) {
        const QByteArray bytes = device_->read(std::min(chunkBytes, device_->bytesAvailable() + 1));
        exhausted_ = bytes.isEmpty();
        if (exhausted_ && !device_->atEnd())
            status_ = PdnFileError{PdnFileError::Reason::CannotRead, path_, causeOf(*device_)};
        // UTF-8 passes untouched, so that damaged bytes are reported with their game, and kept.
        const std::string_view chunk(bytes.data(), bytes.size());
        appendDecoded(encoding() == Encoding::Utf8 ? chunk : std::string_view(decoder_->decode(chunk)));
    }
    // The caller may be about to replace the file, which Windows allows only if it is closed.
    if (exhausted_)
        device_->close();
}

void PdnReader::appendDecoded(std::string_view text) {
    const std::size_t before = buffer_.size();
    while (!text.empty()) {
        if (afterCarriageReturn_ && text.front() == '\n')
            text.remove_prefix(1);
        const std::size_t lineEnd = text.find('\r');
        afterCarriageReturn_ = lineEnd != std::string_view::npos;
        buffer_ += text.substr(0, lineEnd);
        if (afterCarriageReturn_)
            buffer_ += '\n';
        text.remove_prefix(afterCarriageReturn_ ? lineEnd + 1 : text.size());
    }
    decodedBytes_ += static_cast<std::int64_t>(buffer_.size() - before);
}

void PdnReader::skipToNextTags(std::string& skipped) {
    // The last bytes are looked at twice, in case a tag lies across the end of the buffer.
    constexpr std::size_t overlap = 512;
    for (bool found = false; !found;) {
        fillBuffer();
        const std::size_t tags = findTagLine(unread());
        found = tags != std::string_view::npos || exhausted_ || !status_;
        const std::size_t length = std::min(tags, unread().size() - (found ? 0 : overlap));
        if (options_.keepOversizedText)
            skipped += unread().substr(0, length);
        consume(length);
    }
}

} // namespace shashki
