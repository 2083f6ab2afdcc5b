#pragma once

#include "platform/text_decoder.h"
#include "printed/game_report.h"
#include "printed/text_encoding.h"

#include <deque>
#include <future>
#include <memory>

namespace shashki {

/// One game of a file, readable or not.
struct PdnEntry {
    /// Both count from 1.
    int number = 0;
    int line = 0;
    /// As the file has it, but in UTF-8 with `\n` for line ends, and with a `*` if it lacked an end.
    std::string text;
    Expected<GameRecord, PdnError> game = PdnError{PdnError::Reason::NotAGame};
    std::vector<PdnWarning> warnings;
    /// A problem's text is followed by its answer, wherever the file has that. See TextPlace.
    int problemLines = 0;
    int linesToAnswer = 0;

    TextPlace place() const { return {number, line, problemLines, linesToAnswer}; }
};

struct PdnReadOptions {
    /// Detected if not given.
    std::optional<Encoding> encoding;
    /// Off, the text of a game past maxGameBytes is cut short, and the memory needed stays bounded.
    bool keepOversizedText = true;
    /// Where in a file to begin. Games and lines are counted from there.
    qint64 firstByte = 0;
};

/// The one reader of files and pasted text: PDN, and games and positions as books print them. It goes
/// game by game, holding only a few megabytes at a time. A second thread plays the games just ahead.
class PdnReader {
public:
    static Expected<PdnReader, PdnFileError> open(const QString& path, const PdnReadOptions& options = {});
    explicit PdnReader(const QByteArray& bytes, const PdnReadOptions& options = {});

    /// Nothing after the last game, or after the last that could be had before status() went bad.
    std::optional<PdnEntry> next();
    /// The same with only the text, for a caller that plays the games itself. Not to be mixed with next().
    std::optional<PdnEntry> cutEntry();

    /// Bad if reading stopped before the end of the file.
    const Expected<void, PdnFileError>& status() const { return status_; }
    Encoding encoding() const { return *options_.encoding; }
    /// From 0 to 1.
    double progress() const;

private:
    PdnReader(std::unique_ptr<QIODevice> device, QString path, const PdnReadOptions& options);

    std::deque<PdnEntry> cutBatch();
    /// False at the end of the text.
    bool cutNext();

    std::string_view unread() const { return std::string_view(buffer_).substr(used_); }
    void consume(std::size_t bytes);
    void fillBuffer();
    void appendDecoded(std::string_view text);
    void skipToNextTags(std::string& skipped);

    std::unique_ptr<QIODevice> device_;
    QString path_;
    PdnReadOptions options_;
    std::optional<TextDecoder> decoder_;
    Expected<void, PdnFileError> status_;
    /// Decoded text, of which the first `used_` bytes have been handed out.
    std::string buffer_;
    std::size_t used_ = 0;
    std::int64_t decodedBytes_ = 0;
    bool exhausted_ = false;
    bool afterCarriageReturn_ = false;
    int games_ = 0;
    int line_ = 1;
    /// Cut, but not yet handed out, since `problems_` among them may still get their answers.
    std::deque<PdnEntry> held_;
    std::vector<PdnEntry*> problems_;
    std::size_t heldBytes_ = 0;
    bool areAnswersNext_ = false;
    std::deque<PdnEntry> ready_;
    std::future<std::deque<PdnEntry>> ahead_;
};

} // namespace shashki
