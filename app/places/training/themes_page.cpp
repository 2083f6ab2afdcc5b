#include "training/themes_page.h"

#include "widgets/controls.h"

namespace shashki {

ThemesPage::ThemesPage(TrainingController& controller)
    : controller_(controller), advice_(makeLabel("muted")), list_(new ChoiceList(ChoiceList::Pick::ByClick)) {
    list_->setObjectName("themes");
    setFocusProxy(list_);
    makeColumn(this, {makeStatusCard({advice_}), {makeCard({list_}), 1}});
    connect(list_, &ChoiceList::picked, this, [this](int theme) {
        controller_.setPuzzleTheme(static_cast<PuzzleTheme>(theme));
        controller_.open(Course::Puzzles);
    });
}

void ThemesPage::refresh() {
    const TrainingRecord& record = controller_.record();
    std::multimap<int, ChoiceList::Choice> byRating;
    for (const PuzzleTheme theme : allPuzzleThemes()) {
        ChoiceList::Choice choice{.title = themeName(theme), .id = static_cast<int>(theme)};
        const auto known = record.themes.find(theme);
        if (known != record.themes.end()) {
            const QString share = tr("Solved %1 of %2").arg(known->second.solved).arg(known->second.tries);
            choice.detail = theme == record.weakestTheme() ? tr("%1 · work on this").arg(share) : share;
            choice.badge = QString::number(known->second.rating());
        }
        byRating.emplace(known == record.themes.end() ? INT32_MAX : known->second.rating(), choice);
    }
    std::vector<ChoiceList::Choice> choices;
    choices.reserve(byRating.size());
    for (const auto& [rating, choice] : byRating)
        choices.push_back(choice);
    list_->setChoices(choices);
    list_->setAccessibleName(tr("Your rating in each theme"));
    advice_->setText(
        tr("Your rating in each theme, the lowest first. It begins near 1000, and rises as you solve new "
           "puzzles. Pick a theme to train it."));
}

} // namespace shashki
