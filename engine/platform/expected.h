#pragma once

#include <cstdlib>
#include <optional>
#include <utility>
#include <variant>

namespace shashki {

/// A value, or the reason why there is none: the part of C++23's std::expected that we need. Asking for the
/// one that it lacks is a fault of the program, and ends it.
template <typename Value, typename Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
    Expected(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    const Value& operator*() const& { return held(std::get_if<0>(&state_)); }
    Value& operator*() & { return held(std::get_if<0>(&state_)); }
    Value&& operator*() && { return std::move(**this); }
    const Value* operator->() const { return &**this; }
    Value* operator->() { return &**this; }

    const Error& error() const { return held(std::get_if<1>(&state_)); }

private:
    template <typename Part>
    static Part& held(Part* part) {
        if (!part)
            std::abort();
        return *part;
    }

    std::variant<Value, Error> state_;
};

/// Success, which is `{}`, or the reason for failure.
template <typename Error>
class [[nodiscard]] Expected<void, Error> {
public:
    Expected() = default;
    Expected(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }

    const Error& error() const {
        if (!error_)
            std::abort();
        return *error_;
    }

private:
    std::optional<Error> error_;
};

} // namespace shashki
