#pragma once

#include "hub/hub_parameters.h"

#include <iosfwd>
#include <mutex>
#include <thread>

namespace shashki {

/// What the program lends to the engine. Each is asked for only while its parameter is on.
struct HubResources {
    std::string version;
    /// Both are called at `init`, or at the first search if the client skips that; the first again for
    /// another variant.
    std::function<std::shared_ptr<const Tables>(Variant)> tables;
    std::function<BookSet()> books;
    std::uint64_t seed = 0;
};

/// The engine's end of the Hub protocol. It searches on a thread of its own, so that it goes on
/// answering; destroying it stops the search.
class HubServer {
public:
    /// `send` gets one whole line at a time, without its end, from either thread but never from both.
    HubServer(std::function<void(const std::string&)> send, HubResources resources);

    /// Obeys one line. False after `quit`.
    bool receive(std::string_view line);

    /// Obeys lines until `quit` or the end of `input`.
    void serve(std::istream& input);

private:
    enum class Mode : std::uint8_t { Think, Ponder, Analyze };

    void greet();
    void setParameter(const HubMessage& message);
    void setPosition(const HubMessage& message);
    void setLevel(const HubMessage& message);
    void prepareEngine();
    void go(Mode mode);
    void search(const Line& line, const SearchLimits& limits, const HubParameters& parameters,
                const std::stop_token& stop);
    void stopSearch();
    void send(const HubMessage& message);
    void refuse(const HubError& error);

    std::function<void(const std::string&)> send_;
    std::mutex sending_;
    HubResources resources_;
    HubParameters parameters_;
    /// Nothing after a bad `pos`: a move for the position before it would be worse than none.
    std::optional<Line> line_ = Line();
    SearchLimits limits_;
    /// `level` lines add up until a search uses them; the next one then starts afresh.
    bool limitsUsed_ = false;
    bool pondering_ = false;
    int hashAskedFor_ = 0;
    Variant tablesAskedFor_ = Variant::Russian;
    BookSet books_;
    Random random_;
    Engine engine_{{.hashMegabytes = 1}};
    /// Last, so that it ends before anything that it uses.
    std::jthread searcher_;
};

} // namespace shashki
