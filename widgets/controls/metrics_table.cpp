#include "widgets/controls/metrics_table.h"

#include "core/base/csv.h"
#include "widgets/controls/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace partface {
namespace {

class FigureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, selectionWash(option.palette));
        }
        drawTwoLines(*painter, option.rect.adjusted(6, 2, -6, 0), option.palette, index.data().toString(),
                     index.data(MetricsModel::noteRole).toString(),
                     index.column() == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int note =
            QFontMetrics(smaller(option.font)).horizontalAdvance(index.data(MetricsModel::noteRole).toString());
        return {std::max(option.fontMetrics.horizontalAdvance(index.data().toString()), note) + 14, 0};
    }
};

} // namespace

MetricsTable::MetricsTable(QWidget* parent) : QTableView(parent), m_model(new MetricsModel(this))
{
    setModel(m_model);
    setAccessibleName(tr("Figures of each run"));
    setItemDelegate(new FigureDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setFont(smaller(font()));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 4);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
}

void MetricsTable::setRuns(std::vector<Run> runs)
{
    m_model->setRuns(std::move(runs));
    fitColumns();
    updateGeometry();
}

QSize MetricsTable::sizeHint() const
{
    const int rows = std::clamp(m_model->rowCount(), 1, 3);
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    return {400, horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + bar +
                     2 * frameWidth()};
}

void MetricsTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void MetricsTable::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QStringList lines(m_model->rowCount() + 1);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const QString tab = column > 0 ? QStringLiteral("\t") : QString();
        lines[0] += tab + m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        for (int row = 0; row < m_model->rowCount(); ++row) {
            const QString text = m_model->index(row, column).data().toString();
            const QString note = m_model->index(row, column).data(MetricsModel::noteRole).toString();
            lines[row + 1] += tab + (column == 0      ? QString(csvField(text.simplified()))
                                     : note.isEmpty() ? text
                                                      : QStringLiteral("%1 (%2)").arg(text, note));
        }
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void MetricsTable::fitColumns()
{
    for (int column = 0; column < m_model->columnCount(); ++column) {
        showColumn(column);
    }
    resizeColumnsToContents();
    const int name = std::min(columnWidth(0), fontMetrics().averageCharWidth() * 28);
    const auto room = [this] { return viewport()->width() - horizontalHeader()->length() + columnWidth(0); };
    for (int column = m_model->columnCount() - 1; column > 0 && room() < name; --column) {
        setColumnHidden(column, m_model->headerData(column, Qt::Horizontal, MetricsModel::spareRole).toBool());
    }
    setColumnWidth(0, std::max(fontMetrics().averageCharWidth() * 18, room()));
}

} // namespace partface
