#include "pdn/pdn_file_writer.h"

#include "pdn/pdn_writer.h"

namespace shashki {

void PdnFileWriter::add(const GameRecord& game) {
    file_.write(writePdn(game));
}

void PdnFileWriter::addText(std::string_view text) {
    file_.write(text);
    file_.write("\n\n");
}

std::optional<PdnFileError> PdnFileWriter::failure() const {
    if (const std::optional<QString>& cause = file_.failure())
        return PdnFileError{PdnFileError::Reason::CannotWrite, file_.path(), *cause};
    return std::nullopt;
}

std::optional<PdnFileError> PdnFileWriter::commit() {
    return file_.commit() ? failure() : std::nullopt;
}

} // namespace shashki
