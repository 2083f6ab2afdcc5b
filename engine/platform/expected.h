#pragma once

#include <optional>
#include <utility>
#include <variant>

namespace shashki {

/// A value, or the reason why there is none: the part of C++23's std::expected that we need.
template <typename Value, typename Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
    Expected(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    const Value& operator*() const& { return std::get<0>(state_); }
    Value& operator*() & { return std::get<0>(state_); }
    Value&& operator*() && { return std::get<0>(std::move(state_)); }
    const Value* operator->() const { return &std::get<0>(state_); }
    Value* operator->() { return &std::get<0>(state_); }

    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<Value, Error> state_;
};

/// Success, which is `{}`, or the reason for failure.
template <typename Error>
class [[nodiscard]] Expected<void, Error> {
public:
    Expected() = default;
    Expected(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }

    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

} // namespace shashki
