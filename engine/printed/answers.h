#pragma once

// The answers that a book prints after all of its problems.

#include <optional>
#include <string_view>
#include <vector>

namespace shashki {

struct PrintedAnswer {
    /// The index of its problem, if that is there.
    std::optional<std::size_t> problem;
    /// With its label, and without.
    std::string_view whole;
    std::string_view solution;
};

/// Cuts `text` at its labels. A problem that has no label of its own goes by its place among `problems`.
std::vector<PrintedAnswer> answersIn(std::string_view text, const std::vector<std::string_view>& problems);

} // namespace shashki
