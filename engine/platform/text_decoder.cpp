#include "platform/text_decoder.h"

#ifdef _WIN32
#include <windows.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <cstring>
#else
#include <iconv.h>

#include <cerrno>
#include <cstdint>
#endif

namespace shashki {

#ifdef _WIN32

namespace {

constexpr UINT utf16LePage = 1200;
constexpr UINT utf16BePage = 1201;

/// Windows knows its code pages by number only.
UINT codePageNamed(std::string name) {
    std::erase_if(name, [](unsigned char character) { return std::isalnum(character) == 0; });
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const std::pair<std::string_view, UINT> named[] = {
        {"utf8", CP_UTF8}, {"utf16le", utf16LePage}, {"utf16be", utf16BePage}, {"koi8r", 20866},
        {"koi8u", 21866},  {"latin1", 28591},        {"maccyrillic", 10007}};
    for (const auto& [known, page] : named)
        if (name == known)
            return page;
    if (name.starts_with("iso8859"))
        return 28590 + std::strtoul(name.c_str() + 7, nullptr, 10);
    return std::strtoul(name.c_str() + std::min(name.find_first_of("0123456789"), name.size()), nullptr, 10);
}

std::wstring takeUtf16(std::string& bytes, bool bigEndian) {
    std::wstring wide(bytes.size() / 2, 0);
    std::memcpy(wide.data(), bytes.data(), 2 * wide.size());
    if (bigEndian)
        std::ranges::transform(wide, wide.begin(), [](wchar_t unit) { return unit << 8 | unit >> 8; });
    if (!wide.empty() && IS_HIGH_SURROGATE(wide.back()))
        wide.pop_back();
    bytes.erase(0, 2 * wide.size());
    return wide;
}

std::wstring takeCodePage(std::string& bytes, UINT page) {
    std::size_t whole = 0;
    while (whole < bytes.size())
        whole += IsDBCSLeadByteEx(page, static_cast<BYTE>(bytes[whole])) ? 2 : 1;
    const int length = static_cast<int>(whole > bytes.size() ? whole - 2 : whole);
    std::wstring wide(length, 0);
    wide.resize(MultiByteToWideChar(page, 0, bytes.data(), length, wide.data(), length));
    bytes.erase(0, length);
    return wide;
}

} // namespace

struct TextDecoder::Converter {
    UINT page;

    bool isUtf16() const { return page == utf16LePage || page == utf16BePage; }
};

std::optional<TextDecoder> TextDecoder::forEncoding(const std::string& name) {
    const Converter converter{codePageNamed(name)};
    if (!converter.isUtf16() && !IsValidCodePage(converter.page))
        return std::nullopt;
    return TextDecoder(std::make_shared<Converter>(converter));
}

std::string TextDecoder::decode(std::string_view bytes) {
    waiting_ += bytes;
    const std::wstring wide = converter_->isUtf16() ? takeUtf16(waiting_, converter_->page == utf16BePage)
                                                    : takeCodePage(waiting_, converter_->page);
    std::string text(3 * wide.size(), 0);
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

#else

struct TextDecoder::Converter {
    std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> handle;
    /// The bytes to step over where there is no character.
    std::size_t unit;
};

std::optional<TextDecoder> TextDecoder::forEncoding(const std::string& name) {
    iconv_t handle = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        return std::nullopt;
    return TextDecoder(
        std::make_shared<Converter>(Converter{{handle, iconv_close}, name.starts_with("UTF-16") ? 2U : 1U}));
}

std::string TextDecoder::decode(std::string_view bytes) {
    waiting_ += bytes;
    char* from = waiting_.data();
    std::size_t left = waiting_.size();
    std::string text;
    std::string room(2 * left + 64, 0);
    for (int problem = 0; left > 0 && problem != EINVAL;) {
        char* to = room.data();
        std::size_t free = room.size();
        const bool whole = iconv(converter_->handle.get(), &from, &left, &to, &free) != SIZE_MAX;
        problem = whole ? 0 : errno;
        text.append(room.data(), to);
        if (problem == EILSEQ) {
            const std::size_t skipped = std::min(left, converter_->unit);
            text += "\uFFFD";
            from += skipped;
            left -= skipped;
        }
    }
    waiting_.erase(0, waiting_.size() - left);
    return text;
}

#endif

} // namespace shashki
