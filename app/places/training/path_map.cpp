#include "training/path_map.h"

#include "solving/task_words.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace shashki {
namespace {

constexpr std::array allStages{LearningPath::Rules, LearningPath::Tactics, LearningPath::Strategy,
                               LearningPath::Endings};

QString stageName(LearningPath::Stage stage) {
    return std::array{PathMap::tr("Rules"), PathMap::tr("Tactics"), PathMap::tr("Strategy"),
                      PathMap::tr("Endgames")}[stage];
}

} // namespace

PathMap::PathMap() {
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PathMap::showProgress(const LearningPath& path, const TrainingRecord& record, QDate today) {
    QStringList spoken;
    for (const LearningPath::Stage stage : allStages) {
        const std::vector<LessonProgress> lessons = lessonsOf(path.courses[stage], record);
        stops_[stage].clear();
        for (const LessonProgress& lesson : lessons)
            stops_[stage].push_back({lesson, lessonTitle(path.courses[stage][lesson.first])});
        spoken << stageName(stage) + ": " +
                      tr("%1 of %2")
                          .arg(std::ranges::count_if(lessons, &LessonProgress::isDone))
                          .arg(lessons.size());
    }
    place_ = path.placeOf(record);
    for (int week = 0; week < shownWeeks; ++week)
        weeks_[week] = record.solvedInWeekOf(today.addDays(qint64{7} * (week + 1 - shownWeeks)));
    setAccessibleName(tr("Your path"));
    setAccessibleDescription(spoken.join(". ") + ". " + tr("This week: %n solved", nullptr, weeks_.back()));
    update();
}

int PathMap::rowHeight() const {
    return fontMetrics().height() + gridStep / 2;
}

int PathMap::namesWidth() const {
    int widest = fontMetrics().horizontalAdvance(tr("Weeks"));
    for (const LearningPath::Stage stage : allStages)
        widest = std::max(widest, fontMetrics().horizontalAdvance(stageName(stage)));
    return widest + 2 * gridStep;
}

QSize PathMap::sizeHint() const {
    return {40 * gridStep, (static_cast<int>(allStages.size()) + 1) * rowHeight()};
}

QPointF PathMap::pointOf(LearningPath::Place place) const {
    const std::size_t most = std::ranges::max(stops_, {}, &std::vector<Stop>::size).size();
    const qreal step =
        static_cast<qreal>(width() - namesWidth()) / static_cast<qreal>(std::max<std::size_t>(1, most));
    return {namesWidth() + step * (place.lesson + 0.5), rowHeight() * (static_cast<int>(place.stage) + 0.5)};
}

std::optional<LearningPath::Place> PathMap::placeAt(QPointF point) const {
    for (const LearningPath::Stage stage : allStages)
        for (int lesson = 0; lesson < std::ssize(stops_[stage]); ++lesson)
            if (QLineF(point, pointOf({stage, lesson})).length() <= rowHeight() / 2.0)
                return LearningPath::Place{stage, lesson};
    return std::nullopt;
}

void PathMap::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<LearningPath::Place> place = placeAt(event->position()))
        emit picked(*place);
}

bool PathMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<LearningPath::Place> place = placeAt(help->pos())) {
        const Stop& stop = stops_[place->stage][place->lesson];
        text = stop.title + ": " + tr("%1 of %2").arg(stop.progress.solved).arg(stop.progress.tasks);
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void PathMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LearningPath::Stage stage : allStages)
        paintStage(painter, stage);
    paintWeeks(painter);
}

/// A dot fills like a pie as its tasks are solved, and a ring stands round the learner's place.
void PathMap::paintStage(QPainter& painter, LearningPath::Stage stage) const {
    constexpr int fullCircle = 360 * 16;
    const qreal radius = rowHeight() / 4.0;
    const bool isHere = place_ && place_->stage == stage;
    painter.setPen(palette().color(isHere ? QPalette::Text : QPalette::PlaceholderText));
    painter.drawText(QRect(0, stage * rowHeight(), namesWidth(), rowHeight()), Qt::AlignVCenter,
                     stageName(stage));
    const auto count = static_cast<int>(stops_[stage].size());
    painter.setPen(QPen(palette().mid(), 1.5));
    painter.drawLine(pointOf({stage, 0}), pointOf({stage, std::max(0, count - 1)}));
    for (int lesson = 0; lesson < count; ++lesson) {
        const LessonProgress& progress = stops_[stage][lesson].progress;
        const QRectF dot(pointOf({stage, lesson}) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        const bool isPlace = place_ == LearningPath::Place{stage, lesson};
        painter.setPen(isPlace ? QPen(palette().highlight(), 2.5) : QPen(palette().mid(), 1.5));
        painter.setBrush(palette().base());
        painter.drawEllipse(isPlace ? dot.adjusted(-3, -3, 3, 3) : dot);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().highlight());
        painter.drawPie(dot, fullCircle / 4, -fullCircle * progress.solved / std::max(1, progress.tasks));
    }
}

void PathMap::paintWeeks(QPainter& painter) const {
    const QRect row(0, height() - rowHeight(), width(), rowHeight());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(row, Qt::AlignVCenter, tr("Weeks"));
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, tr("this one: %1").arg(weeks_.back()));
    const int most = std::max(1, std::ranges::max(weeks_));
    for (int week = 0; week < shownWeeks; ++week) {
        const int bar = std::max(2, (rowHeight() - 4) * weeks_[week] / most);
        painter.fillRect(namesWidth() + gridStep / 2 + week * 3 * gridStep / 2, row.bottom() - 2 - bar,
                         gridStep, bar, weeks_[week] > 0 ? palette().highlight() : palette().mid());
    }
}

} // namespace shashki
