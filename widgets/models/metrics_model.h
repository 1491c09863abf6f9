#pragma once

#include "widgets/figures/curve_figures.h"

#include <QAbstractTableModel>

namespace partface {

/// A row a run and a column a figure, each over its 95% interval. A figure that no run has gets no column.
class MetricsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The quieter second line of a cell.
    static constexpr int noteRole = Qt::UserRole;
    /// Of a column's header: whether its figure can be read off a curve, so that a narrow table can do without it.
    static constexpr int spareRole = Qt::UserRole + 1;
    using QAbstractTableModel::QAbstractTableModel;

    void setRuns(std::vector<Run> runs);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Entry {
        QString text{};
        QString note{};
    };
    struct Column {
        QString title;
        QString help;
        bool spare = false;
        std::vector<Entry> entries{};
    };

    void addColumn(Column column, const std::function<Entry(const Run&)>& entryOf);
    void addRanks();
    void addVerification();
    void addTargets();

    std::vector<Run> m_runs;
    std::vector<Column> m_columns;
};

} // namespace partface
