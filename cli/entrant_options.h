#pragma once

#include "cli/limit_options.h"
#include "cli/options.h"
#include "match/engine_player.h"

namespace shashki {

/// One player of a match, described by settings such as `network=new.net movetime=5`.
class EntrantOptions {
public:
    /// The settings and what they do, for --help.
    static QString help();

    /// Takes in the settings, or ends the command.
    void read(const QString& settings, Variant variant);

    /// `sharedLimits` hold unless the settings have limits of their own.
    Entrant entrant(const LimitOptions& sharedLimits, std::shared_ptr<const Tables> tables) const;

    int hashMegabytes() const { return engine_.hashMegabytes; }

private:
    Options declare();
    Options declareOwn();
    Entrant hubEntrant() const;
    Entrant ownEntrant(std::shared_ptr<const Tables> tables) const;

    QString settings_;
    Variant variant_ = Variant::Russian;
    SearchTuning tuning_ = SearchTuning::tuned();
    QString name_;
    std::optional<QString> command_;
    std::vector<HubArgument> hubParameters_;
    bool random_ = false;
    std::optional<QString> network_;
    EngineOptions engine_{.hashMegabytes = 16};
    int level_ = numberOf(Level::Strongest);
    bool tables_ = false;
    BookStyle bookStyle_ = BookStyle::Off;
    std::optional<QString> bookPath_;
    LimitOptions limits_;
};

} // namespace shashki
