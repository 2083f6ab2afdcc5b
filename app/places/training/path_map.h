#pragma once

#include "progress/learning_path.h"

#include <QWidget>

namespace shashki {

/// The learner's path as a road with a dot for each lesson, a row for each stage, and under it a bar for each
/// of the last weeks.
class PathMap : public QWidget {
    Q_OBJECT

public:
    PathMap();

    void showProgress(const LearningPath& path, const TrainingRecord& record, QDate today);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
    /// The middle of a lesson's dot.
    QPointF pointOf(LearningPath::Place place) const;

signals:
    void picked(shashki::LearningPath::Place place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Stop {
        LessonProgress progress;
        QString title;
    };

    static constexpr int shownWeeks = 8;

    int rowHeight() const;
    int namesWidth() const;
    std::optional<LearningPath::Place> placeAt(QPointF point) const;
    void paintStage(QPainter& painter, LearningPath::Stage stage) const;
    void paintWeeks(QPainter& painter) const;

    std::array<std::vector<Stop>, LearningPath::stageCount> stops_;
    std::optional<LearningPath::Place> place_;
    /// Tasks solved, this week last.
    std::array<int, shownWeeks> weeks_{};
};

} // namespace shashki
