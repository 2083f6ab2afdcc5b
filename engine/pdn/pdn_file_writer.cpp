#include "pdn_file_writer.h"

#include "pdn_writer.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace shashki {

PdnFileWriter::PdnFileWriter(const QString& path) : file_(path) {
    // QSaveFile would put a file in the place of a device or a pipe.
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        fail(QCoreApplication::translate("PdnWords", "it is not an ordinary file"));
    else if (!file_.open(QIODevice::WriteOnly))
        fail(file_.errorString());
}

void PdnFileWriter::add(const GameRecord& game) {
    write(writePdn(game));
}

void PdnFileWriter::addText(std::string_view text) {
    write(text);
    write("\n\n");
}

std::optional<PdnFileError> PdnFileWriter::commit() {
    // commit() alone can miss a full disk.
    if (!failure_ && !(file_.flush() && file_.commit()))
        fail(file_.errorString());
    return failure_;
}

void PdnFileWriter::write(std::string_view bytes) {
    if (!failure_ && file_.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        fail(file_.errorString());
}

void PdnFileWriter::fail(const QString& why) {
    failure_ = {PdnFileError::Reason::CannotWrite, file_.fileName(), why};
}

} // namespace shashki
