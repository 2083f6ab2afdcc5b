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

Expected<void, PdnFileError> PdnFileWriter::status() const {
    if (!file_.status())
        return PdnFileError{PdnFileError::Reason::CannotWrite, file_.path(), file_.status().error()};
    return {};
}

Expected<void, PdnFileError> PdnFileWriter::commit() {
    std::ignore = file_.commit();
    return status();
}

} // namespace shashki
