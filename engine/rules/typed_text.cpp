#include "rules/typed_text.h"

#include <algorithm>
#include <array>

namespace shashki {
namespace {

struct Respelling {
    std::string_view typed;
    std::string_view plain;
};

constexpr auto respellings = std::to_array<Respelling>({
    {"а", "a"},      {"А", "a"},      {"В", "b"},      {"Ь", "b"},      {"ь", "b"},      {"с", "c"},
    {"С", "c"},      {"е", "e"},      {"Е", "e"},      {"Н", "h"},      {"К", "k"},      {"к", "k"},
    {"б", "b"},      {"Б", "b"},      {"в", "b"},      {"ц", "c"},      {"Ц", "c"},      {"д", "d"},
    {"Д", "d"},      {"ф", "f"},      {"Ф", "f"},      {"г", "g"},      {"Г", "g"},      {"ж", "g"},
    {"Ж", "g"},      {"н", "h"},      {"х", "x"},      {"Х", "x"},      {"×", "x"},      {"\u2010", "-"},
    {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"}, {"\u00A0", ""},
    {"\u2009", ""},  {"\u200B", ""},  {"\u202F", ""},  {"\uFEFF", ""},
});

} // namespace

std::string plainSpelling(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char first = text.front();
        std::size_t used = 1;
        if (first >= 'A' && first <= 'Z') {
            plain += static_cast<char>(first - 'A' + 'a');
        } else if (static_cast<unsigned char>(first) >= 0x80) {
            const auto* known = std::ranges::find_if(
                respellings, [&](const Respelling& each) { return text.starts_with(each.typed); });
            used = known == respellings.end() ? 1 : known->typed.size();
            plain += known == respellings.end() ? text.substr(0, 1) : known->plain;
        } else if (first != ' ' && (first < '\t' || first > '\r')) {
            plain += first;
        }
        text.remove_prefix(used);
    }
    return plain;
}

} // namespace shashki
