#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace shashki {

/// Turns text into UTF-8 with the system's converter: iconv, or the code pages of Windows.
class TextDecoder {
public:
    /// Nothing if the system knows no encoding of that name.
    static std::optional<TextDecoder> forEncoding(const std::string& name);

    /// The next part of the text, which may end within a character. What is no character becomes U+FFFD.
    std::string decode(std::string_view bytes);

private:
    struct Converter;

    explicit TextDecoder(std::shared_ptr<Converter> converter) : converter_(std::move(converter)) {}

    std::shared_ptr<Converter> converter_;
    /// The beginning of a character whose end is still to come.
    std::string waiting_;
};

} // namespace shashki
