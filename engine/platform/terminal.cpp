#include "platform/terminal.h"

#include "platform/line_reader.h"

#include <iostream>

#ifdef _WIN32
#include "platform/text_decoder.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace shashki {
namespace {

std::optional<std::string> readStreamLine() {
    static LineReader lines(std::cin);
    return lines.next();
}

} // namespace

#ifdef _WIN32

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

void useUtf8Streams() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // With no buffer a console may get a letter byte by byte, and show none.
    for (std::FILE* stream : {stdout, stderr})
        std::setvbuf(stream, nullptr, _IOFBF, std::size_t{1} << 16);
    // The console is the shell's, and outlives us.
    static const UINT usualPage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(usualPage);
    });
}

std::optional<std::string> readInputLine() {
    if (!isTerminal(stdin))
        return readStreamLine();
    // A console gives letters beyond ASCII only as UTF-16.
    constexpr wchar_t endOfInput = 0x1A;
    std::wstring line;
    for (wchar_t unit = 0; unit != '\n';) {
        DWORD count = 0;
        if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), &unit, 1, &count, nullptr) || count == 0)
            return std::nullopt;
        line += unit;
    }
    if (line.starts_with(endOfInput))
        return std::nullopt;
    return TextDecoder::forEncoding("UTF-16LE")
        ->decode({reinterpret_cast<const char*>(line.data()), sizeof(wchar_t) * (line.size() - 1)});
}

#else

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void useUtf8Streams() {}

std::optional<std::string> readInputLine() {
    return readStreamLine();
}

#endif

} // namespace shashki
