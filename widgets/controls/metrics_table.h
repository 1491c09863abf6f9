#pragma once

#include "widgets/models/metrics_model.h"

#include <QTableView>

namespace partface {

/// The figures of some runs, no taller than they need. Spare columns give way when it is narrow. Copy puts the
/// whole table on the clipboard.
class MetricsTable : public QTableView {
    Q_OBJECT

public:
    explicit MetricsTable(QWidget* parent = nullptr);

    void setRuns(std::vector<Run> runs);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();

    MetricsModel* m_model;
};

} // namespace partface
