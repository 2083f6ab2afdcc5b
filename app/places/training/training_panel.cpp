#include "training/training_panel.h"

#include "widgets/language.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"
#include "wording/wording.h"

namespace shashki {

TrainingPanel::TrainingPanel(TrainingController& controller, const TrainingButtons& commands,
                             StepActions& steps, const Settings& settings)
    : controller_(controller), settings_(settings), title_(makeLabel("heading")), count_(makeLabel("muted")),
      level_(makeComboBox()), theme_(makeComboBox()), colour_(new SegmentedChoice),
      header_(makeHeader(commands)), overview_(new OverviewPage(controller, commands)),
      list_(new ListPage(controller, commands)),
      task_(new TaskPage(controller.session(), commands.task, steps, settings)),
      themes_(new ThemesPage(controller)), coach_(new CoachPage(controller, commands)),
      puzzleChoice_(makePuzzleChoice()) {
    QBoxLayout* column = makeColumn(this, {header_, puzzleChoice_});
    for (QWidget* page : std::initializer_list<QWidget*>{overview_, list_, task_, themes_, coach_}) {
        column->addWidget(page, 1);
        page->hide();
    }
}

QWidget* TrainingPanel::makePuzzleChoice() {
    level_->setObjectName("puzzleLevel");
    theme_->setObjectName("puzzleTheme");
    level_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    theme_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [box, rows] :
         {std::pair(level_, hardestPuzzleLevel + 1), std::pair(theme_, puzzleThemeCount + 1)}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setMaxVisibleItems(rows);
        box->addItems(QStringList(rows));
    }
    keepTranslated(this, [this] {
        level_->setAccessibleName(tr("Difficulty of the puzzles"));
        level_->setItemText(0, tr("Fit my level"));
        for (int level = easiestPuzzleLevel; level <= hardestPuzzleLevel; ++level)
            level_->setItemText(level, tr("Difficulty %1").arg(level));
        theme_->setAccessibleName(tr("Theme of the puzzles"));
        theme_->setItemText(0, tr("All themes"));
        for (const PuzzleTheme theme : allPuzzleThemes())
            theme_->setItemText(1 + static_cast<int>(theme), themeName(theme));
    });
    connect(level_, &QComboBox::activated, this, [this](int level) {
        controller_.setPuzzleLevel(level == 0 ? std::nullopt : std::optional(level));
    });
    connect(theme_, &QComboBox::activated, this, [this](int row) {
        controller_.setPuzzleTheme(row == 0 ? std::nullopt
                                            : std::optional(static_cast<PuzzleTheme>(row - 1)));
    });
    auto* row = new QWidget;
    makeRow(row, {{theme_, 1}, level_}, gridStep / 2);
    return row;
}

QWidget* TrainingPanel::makeHeader(const TrainingButtons& commands) {
    keepTranslated(this, [this] { colour_->setAccessibleName(tr("Your colour")); });
    for (const Side side : bothSides) {
        QAbstractButton* segment = colour_->addSegment();
        keepTranslated(segment, [segment, side] { segment->setText(sideName(side)); });
    }
    connect(colour_, &SegmentedChoice::currentChanged, this,
            [this](int index) { controller_.setOpeningSide(bothSides[index]); });

    auto* header = new QWidget;
    header->setMinimumHeight(9 * gridStep / 2);
    QToolButton* back = makeToolButton(commands.back);
    back->setMinimumWidth(4 * gridStep);
    title_->setWordWrap(false);
    count_->setWordWrap(false);
    count_->setContentsMargins(0, 0, gridStep, 0);
    makeRow(header, {back, title_, spareRoom, count_, colour_}, gridStep / 2);
    count_->hide();
    colour_->hide();
    return header;
}

void TrainingPanel::showHeader() {
    using TrainerPage = TrainingController::Page;
    const TrainerPage page = controller_.page();
    const Course course = page == TrainerPage::Themes ? Course::Themes : controller_.course();
    const auto [number, total] = controller_.progressInList();
    title_->setText(courseTitle(course));
    count_->setText(tr("%1 of %2").arg(number).arg(total));
    count_->setVisible(controller_.index() && number > 0 && course != Course::Openings &&
                       page == TrainerPage::Task);
    const std::optional<PuzzleTheme> theme = controller_.chosenPuzzleTheme();
    theme_->setCurrentIndex(theme ? 1 + static_cast<int>(*theme) : 0);
    level_->setCurrentIndex(controller_.chosenPuzzleLevel().value_or(0));
    puzzleChoice_->setVisible(course == Course::Puzzles && page == TrainerPage::Task);
    colour_->setCurrent(static_cast<int>(controller_.openingSide()));
    colour_->setVisible(course == Course::Openings);
}

void TrainingPanel::refresh() {
    using TrainerPage = TrainingController::Page;
    const TrainerPage page = controller_.page();
    const Notation notation = settings_.get(notationSetting);
    const std::array<QWidget*, 5> pages{overview_, list_, task_, themes_, coach_};
    QWidget* shown = controller_.showsCoachPage() ? coach_ : pages[static_cast<std::size_t>(page)];
    for (QWidget* each : pages)
        if (each != shown)
            each->hide();
    header_->setHidden(page == TrainerPage::Overview);
    showHeader();
    switch (page) {
    case TrainerPage::Overview: overview_->refresh(); break;
    case TrainerPage::List: shown == coach_ ? coach_->refresh() : list_->refresh(notation); break;
    case TrainerPage::Task: task_->refresh(taskStatus(controller_.session(), notation)); break;
    case TrainerPage::Themes: themes_->refresh(); break;
    }
    shown->show();
    setFocusProxy(shown);
}

} // namespace shashki
