#include "training/training_panel.h"

#include "common/language.h"
#include "common/layouts.h"
#include "common/theme.h"
#include "wording/wording.h"

namespace shashki {

TrainingPanel::TrainingPanel(TrainingController& controller, const Commands& commands, StepActions& steps,
                             const Settings& settings)
    : controller_(controller), settings_(settings), title_(makeLabel("heading")), count_(makeLabel("muted")),
      level_(makeComboBox()), colour_(new SegmentedChoice), header_(makeHeader(commands)),
      overview_(new OverviewPage(controller, commands)), list_(new ListPage(controller, commands)),
      task_(new TaskPage(controller.session(), commands, steps, settings)) {
    QBoxLayout* column = makeColumn(this, {header_});
    for (QWidget* page : std::initializer_list<QWidget*>{overview_, list_, task_}) {
        column->addWidget(page, 1);
        page->hide();
    }
}

QWidget* TrainingPanel::makeHeader(const Commands& commands) {
    level_->setObjectName("puzzleLevel");
    level_->setFocusPolicy(Qt::TabFocus);
    level_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (int level = 0; level <= hardestPuzzleLevel; ++level)
        level_->addItem({});
    keepTranslated(this, [this] {
        level_->setAccessibleName(tr("Difficulty of the puzzles"));
        level_->setItemText(0, tr("Fit my level"));
        for (int level = easiestPuzzleLevel; level <= hardestPuzzleLevel; ++level)
            level_->setItemText(level, tr("Difficulty %1").arg(level));
        colour_->setAccessibleName(tr("Your colour"));
    });
    for (const Side side : bothSides) {
        QAbstractButton* segment = colour_->addSegment();
        keepTranslated(segment, [segment, side] { segment->setText(sideName(side)); });
    }
    connect(level_, &QComboBox::activated, this, [this](int level) {
        controller_.setPuzzleLevel(level == 0 ? std::nullopt : std::optional(level));
    });
    connect(colour_, &SegmentedChoice::currentChanged, this,
            [this](int index) { controller_.setOpeningSide(bothSides[index]); });

    auto* header = new QWidget;
    header->setMinimumHeight(9 * gridStep / 2);
    QBoxLayout* row = makeRow(header, {}, gridStep / 2);
    QToolButton* back = makeToolButton(commands["back"]);
    back->setMinimumWidth(4 * gridStep);
    title_->setWordWrap(false);
    count_->setWordWrap(false);
    count_->setContentsMargins(0, 0, gridStep, 0);
    row->addWidget(back);
    row->addWidget(title_);
    row->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{count_, level_, colour_}) {
        row->addWidget(part);
        part->hide();
    }
    return header;
}

void TrainingPanel::showHeader() {
    const Course course = controller_.course();
    const std::optional<int> index = controller_.index();
    title_->setText(courseTitle(course));
    count_->setText(tr("%1 of %2").arg(index.value_or(0) + 1).arg(controller_.list().size()));
    count_->setVisible(index && course != Course::Openings);
    level_->setCurrentIndex(controller_.chosenPuzzleLevel().value_or(0));
    level_->setVisible(course == Course::Puzzles);
    colour_->setCurrent(static_cast<int>(controller_.openingSide()));
    colour_->setVisible(course == Course::Openings);
}

void TrainingPanel::refresh() {
    using Page = TrainingController::Page;
    const Page page = controller_.page();
    const Notation notation = settings_.get(notationSetting);
    const std::array<QWidget*, 3> pages{overview_, list_, task_};
    QWidget* shown = pages[static_cast<std::size_t>(page)];
    for (QWidget* each : pages)
        if (each != shown)
            each->hide();
    header_->setHidden(page == Page::Overview);
    showHeader();
    switch (page) {
    case Page::Overview: overview_->refresh(); break;
    case Page::List: list_->refresh(notation); break;
    case Page::Task: task_->refresh(notation); break;
    }
    shown->show();
    setFocusProxy(shown);
}

} // namespace shashki
